#version 450
layout(location = 0) in vec2 uv;
layout(location = 1) in float fog; // error InterfaceMismatch "has no output for it"
layout(location = 2) in float unused;
layout(location = 0) out vec4 color;
void main() { color = uv.xyxy * fog; }
