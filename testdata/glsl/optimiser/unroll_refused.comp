#version 450
// flags: -V -O
#extension GL_EXT_control_flow_attributes : require
// These stay loops: one is not asked for, one has no known count, and one would be too large.
layout(binding = 0) buffer Data { int n; int values[]; };

void main() {
    for (int i = 0; i < 2; i++) values[i]++;
    [[unroll]] for (int i = 0; i < (n & 3); i++) values[i]++;
    [[unroll]] for (int i = 0; i < 1000; i++) n += i;
}
// CHECK: OpLoopMerge
// CHECK: OpLoopMerge
// CHECK: OpLoopMerge
