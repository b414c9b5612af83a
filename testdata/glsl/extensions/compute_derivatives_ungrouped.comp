#version 450
#extension GL_KHR_compute_shader_derivatives : require
layout(binding = 0) buffer Data { float f; };
void main() { f = dFdx(f); } // error MissingLayout "derivative_group_quadsKHR"
