#version 450
// The twin of hlsl/templates/functions.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    f[1] = mix(f[2], f[0], greaterThan(f[0], f[2]));
    f[3].x = f[3].y > 1 ? f[3].y : 1;
    f[4].xy = vec2(-1, f[5].z);
    n[0] = ivec4(1, 30, 2, 3);
    n[1] = ivec4(2, 2, 32, 0);
}
