#version 450
// flags: -V --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(constant_id = 0) const int ROWS = 16;
layout(constant_id = 1) const int DEPTH = 16;
void main() {
    coopmat<float, gl_ScopeSubgroup, ROWS, DEPTH, gl_MatrixUseA> a;
    coopmat<float, gl_ScopeSubgroup, DEPTH, ROWS, gl_MatrixUseB> b;
    coopmat<float, gl_ScopeSubgroup, ROWS, ROWS, gl_MatrixUseB> square;
    coopmat<float, gl_ScopeSubgroup, ROWS, ROWS, gl_MatrixUseAccumulator> sum;
    sum = coopMatMulAdd(a, b, sum);
    sum = coopMatMulAdd(a, square, sum); // error BadArgument "as many rows"
}
