#version 450
// The twin of hlsl/conversions/flattening.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    f[1] = vec4(int(f[0].x), f[0].yz, int(f[0].w));
    f[2] = vec4(1, 2, 3, 4);
    f[4].xyz = vec3(int(f[3].x), f[3].xx);
    n[0] = ivec4(f[5].wzyx);
}
