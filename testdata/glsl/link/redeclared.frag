#version 450
// flags: -l redeclared_part.frag
layout(origin_upper_left) in vec4 gl_FragCoord;
out vec4 color;
float height();
void main() { color = gl_FragCoord * height(); }
