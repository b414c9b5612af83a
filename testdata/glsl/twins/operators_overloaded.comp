#version 450
// The twin of hlsl/operators/overloaded.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    vec4 v = f[0];
    f[1] = vec4(2 - (v.x * v.z - v.y * v.w), -(v.x * v.w + v.y * v.z), v.x < v.z, 2 * v.x + 3 * v.y);
}
