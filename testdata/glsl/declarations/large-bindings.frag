#version 450
// flags: -V --relax-set-binding-limits
layout(set = 100, binding = 70000) uniform sampler2D far;
layout(location = 0) out vec4 color;
void main() { color = texture(far, vec2(0)); }
// CHECK-DAG: OpDecorate %far DescriptorSet 100
// CHECK-DAG: OpDecorate %far Binding 70000
