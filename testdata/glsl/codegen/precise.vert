#version 450
layout(location = 0) in vec4 a;
layout(location = 0) precise out float exact;
layout(location = 1) out float loose;

void main() {
    float product = a.x * a.y;
    exact = product + a.z;
    loose = a.x - a.w;
}
// CHECK: OpDecorate {{%[0-9]+}} NoContraction
// CHECK-NEXT: OpDecorate {{%[0-9]+}} NoContraction
// CHECK-NEXT: OpType
