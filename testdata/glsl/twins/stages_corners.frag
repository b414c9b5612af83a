#version 450
#extension GL_EXT_fragment_shader_barycentric : require
layout(location = 0) pervertexEXT in vec3 normal[3];
layout(location = 1) in vec2 uv;
layout(location = 2) pervertexEXT in vec3 tint[3];
layout(location = 0) out vec4 color;

void main() { color = vec4((normal[2] - normal[1]) * uv.x + 3 * (tint[2] - tint[1]), tint[1].y + tint[0].x); }
