#version 450
// flags: -V --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_ARM_tensors : require
layout(local_size_x = 32) in;
layout(binding = 0) uniform readonly tensorARM<float, 2> grid;
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB> b;
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c;
    coopmat<float, gl_ScopeSubgroup, 16> few;                       // error BadArgument "must be written"
    coopmat<bool, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> truth;     // error BadArgument "scalar number type"
    float local[256];
    coopMatLoad(a, local, 0, 8, 0);                                 // error BadArgument "buffer block or in shared"
    coopMatMulAdd(a, b, c);                                         // error BadArgument "as many rows"
    b + c;                                                          // error BadOperand
    c + 1.0;                                                        // error BadOperand
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB>(c);     // error Unavailable "GL_NV_cooperative_matrix2"
    tensorReadARM(grid, uint[](0), local[0]);                       // error BadArgument "uint[2]"
    tensorWriteARM(grid, uint[](0, 0), 1.0);                        // error BadArgument "readonly"
    float open[];
    tensorReadARM(grid, uint[](0, 0), open);                        // error BadArgument
    tensorSizeARM(grid, 2);                                         // error BadArgument "no dimension 2"
}
