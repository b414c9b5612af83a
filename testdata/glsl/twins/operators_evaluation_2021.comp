#version 450
// The twin of hlsl/operators/evaluation_2021.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    if (n[0].x > 0) {
        n[1].x++;
        n[2].x++;
    } else {
        n[1].yz += 1;
        n[2].y++;
    }
}
