#version 450
// The twin of hlsl/operators/evaluation_2018.comp.
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    // Every operand is evaluated.
    n[1].xyz += 1;
    n[2].xy += 1;
}
