#version 450
// The twin of hlsl/structs/bit_fields.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    int a = n[0].x & 15, d = bitfieldExtract(n[0].y, 0, 5);
    n[1] = ivec4(a, 2, d, -2);
    n[2].xy = ivec2(a | 3 << 4 | -1 << 12, d & 31 | -2 << 8);
    n[4].xy = ivec2(n[3].x >> 4 & 255, n[3].y >> 8);
    n[6].xy = ivec2(n[5].x != 0 ? 7 : 3, 2);
}
