#version 450
// flags: -V --target-env vulkan1.2 -O
#extension GL_EXT_nonuniform_qualifier : require
// An access that is marked NonUniform is not shared with one that is not.
layout(binding = 0) uniform sampler2D textures[];
layout(location = 0) flat in int index;
layout(location = 0) out vec4 color;

void main() {
    color = texelFetch(textures[index], ivec2(0), 0) + texelFetch(textures[nonuniformEXT(index)], ivec2(0), 0);
}
// CHECK: NonUniform
// CHECK: OpAccessChain
// CHECK: OpImageFetch
// CHECK: OpAccessChain
// CHECK: OpImageFetch
