#version 450
// flags: -V -q
// CHECK-DAG: depths: offset -1, type 8dc4,
// CHECK-DAG: colors: offset -1, type 8dc1,
layout(binding = 0) uniform texture2DArray depths;
layout(binding = 1) uniform texture2DArray colors;
layout(binding = 2) uniform sampler nearest;
layout(location = 0) out vec4 color;

void main() {
    color = texture(sampler2DArray(colors, nearest), vec3(0)) * texture(sampler2DArrayShadow(depths, nearest), vec4(0));
}
