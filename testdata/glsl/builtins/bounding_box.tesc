#version 320 es
layout(vertices = 1) out;
void main() { gl_out[gl_InvocationID].gl_Position = gl_BoundingBox[0] = gl_in[0].gl_Position; }
// CHECK-DAG: %gl_BoundingBox = OpVariable {{.*}} Private
// CHECK-DAG: %gl_out = OpVariable {{.*}} Output
