#version 310 es
#extension GL_EXT_shadow_samplers : require
layout(binding = 0) uniform lowp sampler2DShadow depth;
layout(location = 0) in highp vec4 p;
layout(location = 0) out lowp float result;
void main() { result = shadow2DEXT(depth, p.xyz) + shadow2DProjEXT(depth, p); }
// CHECK: OpImageSampleDrefImplicitLod
// CHECK: OpVectorShuffle {{.*}} 0 1 3
// CHECK: OpImageSampleProjDrefImplicitLod
