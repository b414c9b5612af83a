#version 450
// flags: -V -O
// A precise operation is neither simplified nor shared with one that is not.
layout(location = 0) in vec2 p;
layout(location = 0) out float loose;
layout(location = 1) precise out float exact;

void main() {
    float zero = 0.0;
    loose = p.x * p.y;
    exact = p.x * p.y + zero;
}
// CHECK: OpFMul
// CHECK: OpFMul
// CHECK: OpFAdd
