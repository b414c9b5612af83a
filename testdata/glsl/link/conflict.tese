#version 450
// flags: -l conflict_part.tese
layout(quads, cw) in;
void main() {}
