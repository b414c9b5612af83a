#version 450
#extension GL_NV_compute_shader_derivatives : require
layout(binding = 0) buffer Data { float f; };
float slope() { return dFdx(f); } // the layout may come later
layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsNV) in;
void main() { f = slope(); }
// CHECK: OpExtension "SPV_NV_compute_shader_derivatives"
// CHECK: OpDPdx
