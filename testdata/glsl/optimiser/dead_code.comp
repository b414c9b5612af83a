#version 450
// flags: -V -O
// Loops and selections that nothing depends on go, and so do the branches that constants rule out.
layout(binding = 0) buffer Data { int n; int values[]; };

void main() {
    int unused = 0, mode = 2;
    for (int i = 0; i < (n & 7); i++) {
        if (values[i] > 0) continue;
        unused += values[i];
    }
    switch (mode) {
    case 1: n = 1; break;
    case 2: values[0] = 2;
    case 3: values[1] = 3; break;
    default: n = 4;
    }
    do { values[2] = 5; } while (false);
}
// CHECK: OpLabel
// CHECK-NOT: Merge
// CHECK-NOT: OpBranch
// CHECK-NOT: %int_4
