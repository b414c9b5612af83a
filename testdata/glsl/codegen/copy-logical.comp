#version 450
// flags: --target-env vulkan1.2
struct Pair { vec3 a; float b[3]; };
layout(binding = 0, std140) uniform In { Pair pair; } src;
layout(binding = 1, std430) buffer Out { Pair pair; } dst;

void main() { dst.pair = src.pair; }
// CHECK: OpCopyLogical
// CHECK-NEXT: OpAccessChain
// CHECK-NEXT: OpStore
