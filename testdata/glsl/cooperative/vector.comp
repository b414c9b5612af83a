#version 450
// flags: -V --target-env vulkan1.3
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Network { float16_t numbers[]; };
void main() {
    coopvecNV<float16_t, 8> given;
    coopvecNV<float16_t, 4> layer;
    coopVecLoadNV(given, numbers, 0);
    coopVecMatMulNV(layer, given, gl_ComponentTypeFloat16NV, numbers, 64, gl_ComponentTypeFloat16NV, 4, 8,
        gl_CooperativeVectorMatrixLayoutRowMajorNV, false, 16);
    coopVecStoreNV(max(layer, coopvecNV<float16_t, 4>(0)), numbers, 0);
}
// CHECK: OpCooperativeVectorLoadNV
// CHECK: OpCooperativeVectorMatrixMulNV
// CHECK: FMax
// CHECK: OpCooperativeVectorStoreNV
