#version 450
// flags: -G
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
layout(binding = 0) uniform f16sampler2DShadow depth;
layout(location = 0) in vec3 p;
layout(location = 0) out float result;
void main() { result = texture(depth, f16vec2(p), 0.5) + dFdx(float16_t(p.z)); }
// CHECK: OpCapability Float16ImageAMD
// CHECK: OpImageSampleDrefImplicitLod %half {{.*}} %float_0_5
// CHECK: OpDPdx %float
