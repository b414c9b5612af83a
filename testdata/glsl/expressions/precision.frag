#version 310 es
precision highp float;
layout(location = 0) in mediump float m;
layout(location = 1) in float h;
layout(location = 0) out float result;
void main() {
    result = m * m + h;
}
// CHECK: OpDecorate %m RelaxedPrecision
// CHECK-NOT: OpDecorate %h RelaxedPrecision
