#version 450
layout(triangles) in;
layout(location = 0) in vec3 position[];
layout(location = 1) patch in vec3 middle;

void main() { gl_Position = vec4(position[2] * gl_TessCoord.y + middle, gl_TessLevelOuter[1]); }
