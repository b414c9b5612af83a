#version 450
layout(xfb_buffer = 1, xfb_stride = 64) out;
layout(xfb_offset = 16) out gl_PerVertex { float gl_PointSize; vec4 gl_Position; };
layout(location = 0, xfb_buffer = 2, xfb_offset = 0) out Block { float one; double two; } block;
void main() { gl_Position = vec4(1); block.two = 1.0; }
// CHECK-DAG: OpExecutionMode %main Xfb
// CHECK-DAG: OpMemberDecorate %gl_PerVertex 1 Offset 20
// CHECK-DAG: XfbStride 64
// CHECK-DAG: OpMemberDecorate %Block 1 Offset 8
// CHECK-DAG: OpDecorate %block XfbBuffer 2
