#version 450
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer B { vector<int16_t, 5> narrow; vector<int, 5> wide; };
void main() { wide = min(narrow, 100000); }
// CHECK: OpSConvert
// CHECK: SMin
