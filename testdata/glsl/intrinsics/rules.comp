#version 450
#extension GL_EXT_spirv_intrinsics : require
layout(local_size_x = 1) in;
spirv_instruction(id = 81) float extract(vec4 composite, spirv_literal int index);
spirv_instruction(set = "GLSL.std.450") float nameless(float x);    // error BadArgument "lacks the number"
spirv_instruction(id = 127) float negate(float x) { return -x; }    // error BadFunction "cannot have a body"
void plain(spirv_literal int n);                                    // error BadFunction
void main() {
    int i = 1;
    extract(vec4(0), i);                                            // error NotConstant
}
