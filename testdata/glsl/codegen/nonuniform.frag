#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform texture2D textures[];
layout(binding = 1) uniform sampler linear;
layout(location = 0) flat in int i;
layout(location = 0) out vec4 colour;

void main() { colour = texture(sampler2D(textures[nonuniformEXT(i)], linear), vec2(0)); }
// The index, the pointer, the image and the sampled image.
// CHECK: OpCapability SampledImageArrayNonUniformIndexing
// CHECK: OpDecorate {{.*}} NonUniform
// CHECK-NEXT: OpDecorate {{.*}} NonUniform
// CHECK-NEXT: OpDecorate {{.*}} NonUniform
// CHECK-NEXT: OpDecorate {{.*}} NonUniform
