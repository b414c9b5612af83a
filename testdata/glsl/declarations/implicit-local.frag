#version 450
layout(location = 0) out float color;
void main() {
    float used[];
    used[6] = 1.0;
    float again[];
    float again[] = float[](2.0, 3.0);
    color = used[6] + again[1];
}
// CHECK-DAG: OpTypeArray %float %uint_7
// CHECK-DAG: OpTypeArray %float %uint_2
