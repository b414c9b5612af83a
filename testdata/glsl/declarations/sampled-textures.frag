#version 450
// flags: -V --auto-sampled-textures
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler filtering;
layout(location = 0) out vec4 color;
void main() { color = texture(sampler2D(picture, filtering), vec2(0)); }
// CHECK: OpTypeSampledImage
// CHECK-NOT: OpSampledImage
// CHECK-NOT: Binding 1
