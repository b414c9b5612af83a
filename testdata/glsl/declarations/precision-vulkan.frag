#version 450
layout(location = 0) in mediump vec4 given; // warning MissingPrecision "all default precisions are highp"
layout(location = 1) in vec4 full;
precision mediump float;
layout(location = 0) out vec4 color;
void main() { color = given + full; }
// CHECK-DAG: OpDecorate %given RelaxedPrecision
// CHECK-DAG: OpDecorate %color RelaxedPrecision
// CHECK-NOT: OpDecorate %full RelaxedPrecision
