#version 450
uniform vec4 c;
uniform vec4 b;
layout(location = 0) out vec4 color;
void main() { color = c; }
