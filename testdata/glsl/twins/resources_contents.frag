#version 450
layout(set = 2, binding = 1) uniform Ramp { vec4 start, slope; };
layout(location = 0) in float t;
layout(location = 0) out vec4 color;

void main() { color = start + slope * t + start * 3 + slope; }
