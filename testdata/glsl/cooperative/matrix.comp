#version 450
// flags: -V --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 32) in;
layout(constant_id = 0) const uint size = 16;
layout(binding = 0) buffer In { int8_t factors[]; };
layout(binding = 1) buffer Out { int products[]; };
#define Matrix(type, use) coopmat<type, gl_ScopeSubgroup, size, size, use>
int offset(const in uint row, const in uint column, const in int element, const in int by) { return element + by; }
void main() {
    Matrix(int8_t, gl_MatrixUseA) a;
    Matrix(int8_t, gl_MatrixUseB) b;
    coopMatLoad(a, factors, 0, size, gl_CooperativeMatrixLayoutRowMajor);
    tensorLayoutNV<2> plane = setTensorLayoutDimensionNV(createTensorLayoutNV(2), size, size);
    coopMatLoadTensorNV(b, factors, 256, plane, createTensorViewNV(2, false, 1, 0));
    Matrix(int, gl_MatrixUseAccumulator) sum = Matrix(int, gl_MatrixUseAccumulator)(0);
    sum = coopMatMulAdd(a, b, sum) * 2;
    coopMatPerElementNV(sum, sum, offset, sum.length());
    coopMatStore(sum, products, 0, size, gl_CooperativeMatrixLayoutColumnMajor);
}
// CHECK: OpCooperativeMatrixLoadKHR
// CHECK: OpCooperativeMatrixLoadTensorNV {{.*}} TensorView
// CHECK: OpCooperativeMatrixMulAddKHR {{.*}}MatrixASigned{{.*}}MatrixResultSigned
// CHECK: OpMatrixTimesScalar
// CHECK: OpCooperativeMatrixPerElementOp
// CHECK: OpCooperativeMatrixStoreKHR
