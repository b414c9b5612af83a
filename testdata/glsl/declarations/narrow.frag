#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_bfloat16 : require
layout(binding = 0) buffer Data { float16_t stored; };
layout(location = 0) in float16_t passed;
layout(location = 1) in bfloat16_t brain;  // error BadDeclaration "bfloat16_t"
void take(int16_t i) {}                    // error Unavailable "16-bit integers"
void main() {
    float16_t local;                       // error Unavailable "float16_t"
}
