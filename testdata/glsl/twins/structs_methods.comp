#version 450
// The twin of hlsl/structs/methods.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    int count = n[0].x + 2;
    n[1] = ivec4(count * 3 + n[0].y, count * 3, count, count * 5);
    n[2] = ivec4(-1, n[0].y, 102, 36);
}
