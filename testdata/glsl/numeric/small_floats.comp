#version 450
// flags: -V --target-env vulkan1.3
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer B { vec2 wide; bf16vec2 pair; uint16_t bits; fe4m3vec2 narrow; };
void main() {
    bits = bfloat16BitsToUintEXT(dot(pair, bf16vec2(wide)));
    saturatedConvertEXT(narrow, wide);
}
// CHECK: SaturatedToLargestFloat8NormalConversionEXT
// CHECK: OpDot
// CHECK: OpBitcast
