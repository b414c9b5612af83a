#version 450
layout(binding = 0) uniform sampler2D heights;
void main() { gl_Position = textureOffset(heights, vec2(0), ivec2(1)); }
// CHECK: OpImageSampleExplicitLod {{.*}} Lod|ConstOffset %float_0
