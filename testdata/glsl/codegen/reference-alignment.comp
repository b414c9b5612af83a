#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 32, std430) buffer Node { vec4 a; vec2 b; Node next; float tail[]; };
layout(push_constant) uniform Root { Node node; int i; };

void main() { node.next.a = vec4(node.b, node.tail[i], node.tail[2]); }
// CHECK: OpLoad {{.*}} Aligned 8
// CHECK: OpLoad %v2float {{.*}} Aligned 16
// CHECK: OpLoad %float {{.*}} Aligned 4
// CHECK: OpLoad %float {{.*}} Aligned 8
// CHECK: OpStore {{.*}} Aligned 32
