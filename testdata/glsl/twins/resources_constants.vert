#version 450
#extension GL_EXT_scalar_block_layout : require
layout(set = 2, binding = 1, scalar) uniform Frame { float time; vec3 eye; layout(offset = 40) vec2 jitter; mat4 rows; };
layout(binding = 3) uniform Light { vec3 direction; float power; } lights[2];
layout(push_constant) uniform Push { layout(offset = 16) float scale; };
layout(binding = 7) uniform Globals { float bias; vec4 tint; };
layout(binding = 8) uniform texture2D map;
layout(binding = 9) uniform sampler linear;

void main() {
    int i = gl_VertexIndex & 1;
    vec3 p = eye * time + lights[i].direction * lights[i].power + lights[0].power * scale + bias;
    gl_Position = vec4(p, 1) * rows + textureLod(sampler2D(map, linear), jitter, 0) * tint;
}
