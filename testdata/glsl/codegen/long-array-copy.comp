#version 450
// Before OpCopyLogical, a long array changes its stride in a loop.
layout(binding = 0, std140) uniform In { float values[500]; } src;
layout(binding = 1, std430) buffer Out { float values[500]; } dst;

void main() { dst.values = src.values; }
// CHECK: OpULessThan %bool {{.*}} %uint_500
// CHECK: OpLoopMerge
// CHECK-NOT: OpCompositeConstruct
