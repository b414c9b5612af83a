#version 450
#extension GL_ARB_sparse_texture_clamp : require
layout(binding = 0) uniform sampler2D color;
layout(binding = 1) uniform samplerCubeArrayShadow depth;
layout(location = 0) in vec4 p;
layout(location = 0) out vec4 result;
void main() {
    int code = sparseTextureGradClampARB(color, p.xy, p.zw, p.wz, 1.0, result);
    result += textureClampARB(color, p.xy, 2.0, 3.0);
    result *= textureClampARB(depth, p, 4.0, 5.0) + float(code);
}
// CHECK: OpCapability MinLod
// CHECK: OpImageSparseSampleExplicitLod {{.*}} Grad|MinLod {{%\w+ %\w+}} %float_1
// CHECK: OpImageSampleImplicitLod {{.*}} Bias|MinLod %float_3 %float_2
// CHECK: OpImageSampleDrefImplicitLod {{.*}} %float_4 MinLod %float_5
