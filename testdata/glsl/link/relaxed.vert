#version 450
// flags: -V -R --amb relaxed.frag
uniform vec4 a;
uniform vec4 b;
void main() { gl_Position = a + b; }
// Both stages have all three uniforms, so the first of the fragment shader's is third.
// CHECK: OpEntryPoint Vertex
// CHECK: 2 "c"
// CHECK: OpEntryPoint Fragment
// CHECK: 2 "c"
// CHECK: OpAccessChain {{.*}}int_2
