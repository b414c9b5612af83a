#version 460
#extension GL_NV_push_constant_bank : require
layout(push_constant) uniform A { float a; };
layout(push_constant, bank = 1) uniform B { float b; };
layout(push_constant, bank = 1) uniform C { float c; }; // error DuplicateDefinition
void main() {}
