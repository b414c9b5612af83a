#version 450
// The names of an extension are the shader's own until it is enabled.
layout(binding = 0) buffer Data { int demote, coopmat; };
int min3(int a, int b, int c) { return a + b + c; }
void main() { demote = min3(coopmat, 2, 3); }
// CHECK: OpFunctionCall
