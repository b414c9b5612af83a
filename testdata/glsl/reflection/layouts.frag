#version 460
// flags: -V --target-env vulkan1.2
// Every kind of descriptor and packing, for TestReflectionMatchesSPIRV.
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_nonuniform_qualifier : require
struct Inner { vec3 v; bool flag; mat2x3 m[2]; };
layout(constant_id = 4) const int count = 3;
layout(set = 1, binding = 0, row_major) uniform Padded { float x; Inner inner[2]; dvec3 d; } padded[2];
layout(set = 1, binding = 1) buffer Tight { Inner inner; float tail[]; } tight;
layout(set = 1, binding = 2, scalar) buffer Dense { vec3 a[3]; layout(offset = 64) Inner inner; } dense;
layout(push_constant) uniform Push { layout(offset = 8) vec2 shift; } push;
layout(binding = 0) uniform sampler nearest;
layout(binding = 1) uniform texture2D pages[];
layout(binding = 2) uniform samplerCube sky[count];
layout(binding = 3, r32f) uniform image2D target;
layout(binding = 4) uniform samplerBuffer texels;
layout(binding = 5, r32f) uniform imageBuffer scratch;
layout(binding = 6, input_attachment_index = 1) uniform subpassInput previous;
layout(location = 2, component = 1) flat in int page;
layout(location = 0) out vec4 color;

void main() {
    color = texture(sampler2D(pages[page], nearest), push.shift) + texture(sky[0], dense.a[1]) + subpassLoad(previous) +
        imageLoad(target, ivec2(0)) + texelFetch(texels, 0) + imageLoad(scratch, 0) + padded[1].x + tight.tail[1];
}
// CHECK: OpEntryPoint Fragment
