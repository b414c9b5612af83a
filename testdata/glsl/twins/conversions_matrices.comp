#version 450
// The twin of hlsl/conversions/matrices.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    vec4 a = f[0], b = f[1], c = f[2];
    f[3] = vec4(a.xy, b.xy);
    f[4] = vec4(a.x, b.x, c.x, c.y);
    f[6] = vec4(f[5].x, a.yzw);
    f[7] = vec4(7, f[5].y, b.zw);
    f[8] = vec4(c.x, c.y + 2, c.z, f[5].z);
    n[2] = mix(-n[0], n[0], lessThan(n[0] * 2, n[1]));
    f[10] = f[9].yzzy;
}
