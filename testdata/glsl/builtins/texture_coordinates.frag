#version 450
// flags: -G
layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform sampler1DShadow lineDepth;
layout(binding = 2) uniform sampler2DArrayShadow layers;
layout(binding = 3) uniform sampler2DRect rectangle;
layout(location = 0) in vec4 p;
layout(location = 0) out vec4 result;
void main() {
    result = textureProj(line, p);
    result.x = textureProjLod(lineDepth, p, 1.0);
    result.y = texture(layers, p);
    result += texelFetch(rectangle, textureSize(rectangle));
}
// CHECK: OpVectorShuffle %v2float {{.*}} 0 3
// CHECK-NEXT: OpImageSampleProjImplicitLod
// CHECK: OpCompositeExtract %float {{%\w+}} 2
// CHECK-NEXT: OpImageSampleProjDrefExplicitLod
// CHECK: OpCompositeExtract %float {{%\w+}} 3
// CHECK-NEXT: OpImageSampleDrefImplicitLod
// CHECK: OpImageQuerySize %v2int
// CHECK: OpImageFetch
