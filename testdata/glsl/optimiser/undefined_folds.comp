#version 450
// flags: -V -O
// What has no defined value, or one that devices disagree on, is left to the device.
layout(binding = 0) buffer Data { int i, j; float f; };

void main() {
    int zero = 0, wide = 40;
    float tiny = 1e-30;
    i = 1 / zero;
    j = 1 << wide;
    f = tiny * 1e-10;
}
// CHECK: OpSDiv
// CHECK: OpShiftLeftLogical
// CHECK: OpFMul
