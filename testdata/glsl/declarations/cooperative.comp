#version 450
#extension GL_NV_cooperative_vector : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x = 1) in;
struct Layer { coopvecNV<float, 5> weights; };
shared coopvecNV<float, 5> alone;                  // error BadDeclaration "cannot be 'shared'"
shared Layer nested;                               // error BadDeclaration "cannot be 'shared'"
layout(binding = 0) buffer Data { Layer stored; }; // error BadDeclaration "cannot be a member of a block"
Layer global;
struct View { tensorLayoutNV<2> shape; };
void main() { View view; }
