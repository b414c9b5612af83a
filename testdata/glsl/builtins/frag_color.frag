#version 330
void main() { gl_FragColor = gl_FragCoord; }
// CHECK: OpDecorate %gl_FragColor Location 0
