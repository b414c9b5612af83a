#version 450
// flags: -V -O
// Returns from within loops and switches become breaks when their function is inlined.
layout(binding = 0) buffer Data { int n; int values[]; };

int find(int wanted) {
    for (int i = 0; i < (n & 7); i++) {
        for (int j = 0; j < 3; j++) {
            switch (values[i] & 3) {
            case 0: return i;
            case 1: if (values[j] > wanted) return j; break;
            default: continue;
            }
            values[8 + j]++;
        }
    }
    switch (wanted & 1) {
    case 0: if (n > 2) return 7;
    }
    return -1;
}

void main() {
    for (int k = 0; find(k) > 0 && k < 2; k += 1 + (find(n) & 1))
        values[16 + k] = find(values[k]);
}
// CHECK-NOT: OpFunctionCall
// CHECK-NOT: OpVariable %_ptr_Function
