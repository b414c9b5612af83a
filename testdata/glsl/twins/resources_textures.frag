#version 450
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) uniform texture2D color;
layout(binding = 1) uniform texture2DArray depth;
layout(binding = 2) uniform textureCube sky;
layout(binding = 3) uniform itexture2DMS samples;
layout(binding = 4) uniform utextureBuffer table;
layout(binding = 5) uniform sampler linear;
layout(binding = 6) uniform samplerShadow less;
layout(location = 0) in vec3 p;
layout(location = 1) flat in ivec3 at;
layout(location = 0) out vec4 result;

#define COLOR sampler2D(color, linear)
#define DEPTH sampler2DArrayShadow(depth, less)

void main() {
    vec4 sum = textureOffset(COLOR, p.xy, ivec2(1, -1)) + texture(COLOR, p.xy, p.z);
    sum += textureLod(COLOR, p.yx, 2) + textureGrad(COLOR, p.xy, p.xz, p.yz);
    sum += textureGatherOffset(COLOR, p.xy, at.xy, 1) + texelFetch(color, at.xy, at.z) + texelFetch(color, at.yx, 3);
    sum += textureGatherOffsets(COLOR, p.xy, ivec2[](ivec2(0, 1), ivec2(1, 0), ivec2(2, 0), ivec2(0, 2)), 2);
    sum += texture(DEPTH, vec4(p, 0.5)) + textureGather(DEPTH, p, 0.25);
    sum.rgb += texture(samplerCube(sky, linear), p).rgb + textureQueryLod(samplerCube(sky, linear), p).y;
    sum.rg += uvec2(texelFetch(samples, at.xy, at.z).rg) + texelFetch(table, at.x).r;
    result = sum + uvec4(textureSize(depth, 1), textureQueryLevels(depth));
}
