#version 450
// flags: -V -O
#extension GL_EXT_control_flow_attributes : require
// Counted loops are unrolled on request, with their breaks or their continues, and inner counts may depend on outer.
layout(binding = 0) buffer Data { int n; int values[]; };

void main() {
    int sums[3], last = -1;
    [[unroll]] for (int i = 0; i < 3; i++) {
        sums[i] = 0;
        [[unroll]] for (int j = i; j >= 0; j--) sums[i] += values[j];
    }
    [[unroll]] for (int i = 0; i != 6; i += 2) {
        last = values[i];
        if (last < 0) { n++; break; }
    }
    int k = 0;
    [[unroll]] do {
        if (values[k] > 0) { n--; continue; }
        values[k + 8] = last;
    } while (++k < 2);
    values[7] = sums[0] + sums[1] * sums[2];
}
// CHECK-NOT: OpLoopMerge
// CHECK-NOT: OpVariable %_ptr_Function
