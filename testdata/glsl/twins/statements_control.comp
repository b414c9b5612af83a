#version 450
// The twin of hlsl/statements/control.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    n[0].x = 14;
    n[0].y += 6;
    n[0].z = (n[1].x & 1) != 0 ? 1 : -1;
    int selector = n[1].y & 3;
    if (selector == 0) n[2].x = 1;
    if (selector <= 1) n[2].y = 2; else n[2].z = 3;
    n[0].w++;
}
