#version 450
// The twin of hlsl/operators/arithmetic.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    n[1].x = int(float(n[0].x) * 0.5);
    n[1].y = n[0].y << (n[0].z & 31);
    n[1].z = int(uint(n[0].y) >> 1);
    n[1].w = int(n[0].x > 0) + int(n[0].y > 0);
    n[2] = n[3] - n[3] / 7 * 7;
    f[0] = mix(vec4(1), f[2], greaterThan(f[1], vec4(0)));
    n[4] = ivec4(not(bvec4(f[3]))) | ivec4(bvec4(n[5]));
    n[6].x += 3;
    n[7].yz = ivec2(5, 7);
    n[8].x = (n[8].x - 2) * 2;
}
