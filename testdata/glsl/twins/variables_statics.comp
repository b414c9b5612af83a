#version 450
// The twin of hlsl/variables/statics.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    int first = n[0].x;
    n[0].x = 0;
    n[1] = ivec4(0, first, first * 2, 7);
    n[2].xyz = ivec3(n[0].y + 1, n[0].y + 2, 3);
}
