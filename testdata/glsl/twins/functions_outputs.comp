#version 450
// The twin of hlsl/functions/outputs.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    n[0].x = int(float(n[0].x) * 0.5);
    n[1] = ivec4(1, 2, 3, 4);
    n[2].x = 1;
    f[1] = f[0].wyzx;
    n[3].xy = ivec2(2, 12);
    n[4].x += 1;
    n[5].y += 10;
}
