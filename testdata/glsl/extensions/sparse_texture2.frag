#version 450
#extension GL_ARB_sparse_texture2 : require
layout(binding = 0) uniform sampler2D color;
layout(binding = 1) uniform sampler2DShadow depth;
layout(binding = 2) uniform usampler2DMS samples;
layout(binding = 3, rgba8) uniform image2D picture;
layout(location = 0) in vec3 p;
layout(location = 0) out vec4 result;
void main() {
    float shade;
    uvec4 counts;
    int code = sparseTextureOffsetARB(color, p.xy, ivec2(1, -1), result, 0.5);
    code |= sparseTextureLodARB(depth, p, 2.0, shade);
    code |= sparseTexelFetchARB(samples, ivec2(p), 3, counts);
    code |= sparseTextureGatherARB(color, p.xy, result, 2);
    code |= sparseImageLoadARB(picture, ivec2(p), result);
    if (!sparseTexelsResidentARB(code)) result = vec4(counts) * shade;
}
// CHECK: OpCapability SparseResidency
// CHECK: OpImageSparseSampleImplicitLod {{.*}} Bias|ConstOffset
// CHECK: OpCompositeExtract %v4float {{%\w+}} 1
// CHECK-NEXT: OpStore %result
// CHECK: OpImageSparseSampleDrefExplicitLod {{.*}} Lod
// CHECK: OpImageSparseFetch {{.*}} Sample %int_3
// CHECK: OpImageSparseGather {{.*}} %int_2
// CHECK: OpImageSparseRead
// CHECK: OpImageSparseTexelsResident
