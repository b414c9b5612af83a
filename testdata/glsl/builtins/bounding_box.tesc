#version 320 es
layout(vertices = 1) out;
void main() { gl_BoundingBox[0] = gl_in[0].gl_Position; }
// CHECK: %gl_BoundingBox = OpVariable {{.*}} Private
