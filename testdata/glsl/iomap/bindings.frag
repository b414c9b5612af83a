#version 450
// flags: -V --amb
// Explicit bindings are set aside first, used or not. The rest follow in order of declaration, if they are used.
uniform sampler2D first;
uniform sampler2D unused;
layout(binding = 1) uniform sampler2D fixedUnused;
uniform sampler2D several[3];
uniform Block { vec2 uv; } block;
layout(set = 1) uniform sampler2D otherSet;
layout(location = 0) out vec4 color;

void main() {
    color = texture(otherSet, block.uv) + texture(several[2], block.uv) + texture(first, block.uv);
}

// CHECK-DAG: OpDecorate %first Binding 0
// CHECK-DAG: OpDecorate %several Binding 2
// CHECK-DAG: OpDecorate %block Binding 3
// CHECK-DAG: OpDecorate %otherSet Binding 0
// CHECK-DAG: OpDecorate %otherSet DescriptorSet 1
