#version 450
struct Maps { sampler2D albedo, normal; };
layout(set = 1, binding = 4) uniform Maps maps;
layout(location = 0) out vec4 color;
void main() { color = texture(maps.normal, vec2(0)); }
// CHECK-DAG: OpDecorate %maps_normal Binding 5
// CHECK-DAG: OpDecorate %maps_normal DescriptorSet 1
