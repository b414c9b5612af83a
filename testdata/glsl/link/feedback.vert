#version 450
layout(location = 0, xfb_buffer = 2, xfb_offset = 0) out double a;
layout(location = 1, xfb_buffer = 2, xfb_offset = 8) out float b;
void main() { a = 1.0; b = 2.0; }
// The implicit stride is rounded up for the double.
// CHECK: OpExecutionMode %main Xfb
// CHECK: OpDecorate %a XfbStride 16
