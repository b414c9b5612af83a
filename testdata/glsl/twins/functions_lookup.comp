#version 450
// The twin of hlsl/functions/lookup.comp.
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    n[0] = ivec4(1, 17, 18, 5);
    n[3].xy = ivec2(1, 2);
    n[2] = ivec4(1, 2, abs(n[1].x), 4);
}
