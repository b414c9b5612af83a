#version 450
#extension GL_EXT_spirv_intrinsics : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer B { vec4 v; float whole, part; };
spirv_instruction(set = "GLSL.std.450", id = 35) float split(float x, spirv_by_reference float integer);
spirv_instruction(id = 81) float extract(vec4 composite, spirv_literal int index);
void main() {
    float integer;
    part = split(extract(v, 2), integer);
    whole = integer;
}
// CHECK: OpCompositeExtract %float {{.*}} 2
// CHECK: Modf {{.*}} %integer
