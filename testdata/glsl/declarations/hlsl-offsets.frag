#version 450
// flags: -V --hlsl-offsets
layout(binding = 0) uniform Data { float one; vec3 three; };
layout(location = 0) out vec3 color;
void main() { color = three; }
// CHECK: OpMemberDecorate %Data 1 Offset 4
