#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform Indexes { uint first; };
layout(binding = 1) uniform texture2D textures[];
layout(binding = 1) uniform Tint { vec4 value; } tints[];
layout(binding = 2) uniform sampler samplers[];
layout(location = 0) in vec2 p;
layout(location = 1) flat in uint i;
layout(location = 0) out vec4 result;

void main() {
    result = texture(nonuniformEXT(sampler2D(textures[i & 3], samplers[first & 1])), p) * tints[first & 3].value;
}
