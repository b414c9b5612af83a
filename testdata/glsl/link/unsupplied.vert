#version 450
// flags: -V --validate-io unsupplied.frag
layout(location = 0) out vec2 renamed;
void main() { renamed = vec2(0); }
