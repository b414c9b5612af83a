#version 450
// flags: -V --aml
#extension GL_EXT_spirv_intrinsics : require
spirv_decorate(11, 15) in vec4 place; // BuiltIn FragCoord
in vec4 tint;
out vec4 color;

void main() { color = place * tint; }

// CHECK: OpDecorate %tint Location 0
// CHECK-NOT: OpDecorate %place Location
