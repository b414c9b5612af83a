#version 450
// flags: -G
layout(binding = 0, offset = 8) uniform atomic_uint;
layout(binding = 0) uniform atomic_uint pair[2], next;
layout(location = 0) out uint count;
void main() { count = atomicCounter(pair[1]) + atomicCounter(next); }
// CHECK-DAG: OpDecorate %pair Offset 8
// CHECK-DAG: OpDecorate %next Offset 16
