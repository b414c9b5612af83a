#version 450
layout(binding = 3) uniform sampler2D first;
layout(binding = 4) uniform sampler2D second;
layout(location = 0) in vec2 p;
layout(location = 0) out vec4 result;

void main() { result = texture(first, p) - texture(second, p); }
