#version 300 es
// flags: -l stages.frag
uniform highp float time;
out vec3 normal;
flat out float id;
out float unread;
void main() {}
