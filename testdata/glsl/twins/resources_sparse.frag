#version 450
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
layout(binding = 0) uniform texture2D color;
layout(binding = 1) uniform sampler linear;
layout(location = 0) in vec3 p;
layout(location = 0) out vec4 result;

void main() {
    vec4 a, b;
    int sampled = sparseTextureOffsetClampARB(sampler2D(color, linear), p.xy, ivec2(1, 0), p.z, a);
    int loaded = sparseTexelFetchOffsetARB(sampler2D(color, linear), ivec2(1, 2), 3, ivec2(0, 1), b);
    result = vec4(a.xy + b.xy, sparseTexelsResidentARB(sampled), sparseTexelsResidentARB(loaded));
}
