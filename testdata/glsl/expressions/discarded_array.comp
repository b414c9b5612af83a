#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Out { float result; };
void main() {
    float open[];
    open;
    open[2] = 1.0;
    result = open[2];
}
// CHECK: OpTypeArray %float %uint_3
