#version 450
// flags: -V -O
// A cheap choice needs no branch, but a division keeps the one that guards it.
layout(binding = 0) buffer Data { int n; int values[]; };

void main() {
    int x = n, y;
    if (x > 3) y = x + 1; else y = x * 3;
    if (x != 0) y /= x;
    values[0] = y;
}
// CHECK: OpSelect %int
// CHECK: OpBranchConditional
// CHECK: OpSDiv
