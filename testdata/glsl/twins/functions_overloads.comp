#version 450
// The twin of hlsl/functions/overloads.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    n[0] = ivec4(1, 2, 3, 3);
    n[1] = ivec4(1, 2, 1, 1);
    f[0] = vec4(9, 2, 8, 1);
    n[2] = ivec4(5, 13, 5, 6);
}
