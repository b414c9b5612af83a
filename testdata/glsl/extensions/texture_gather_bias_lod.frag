#version 450
#extension GL_AMD_texture_gather_bias_lod : require
layout(binding = 0) uniform sampler2D color;
layout(location = 0) in vec2 p;
layout(location = 0) out vec4 result;
void main() { result = textureGather(color, p, 1, 2.0) + textureGatherLodOffsetAMD(color, p, 3.0, ivec2(1)); }
// CHECK: OpCapability ImageGatherBiasLodAMD
// CHECK: OpImageGather {{.*}} %int_1 Bias %float_2
// CHECK: OpImageGather {{.*}} %int_0 Lod|ConstOffset %float_3
