#version 450
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;
layout(row_major) uniform;
layout(binding = 0) uniform Inherits { mat2x3 rows; layout(column_major) mat2x3 columns; float list[2]; float tail; };
layout(scalar) buffer;
layout(binding = 1) buffer Scalar { float one; vec3 three; };
layout(binding = 2, std430, align = 32) buffer Aligned { float a; float b; layout(align = 4) float c; };
layout(binding = 3) readonly buffer Unordered { layout(offset = 16) float later; layout(offset = 0) float sooner; };
layout(push_constant) uniform Push { float pushed[2]; float next; };
void main() { one = rows[0][0] + columns[0][0] + c + later + next; }
// CHECK-DAG: OpMemberDecorate %Inherits 0 RowMajor
// CHECK-DAG: OpMemberDecorate %Inherits 1 ColMajor
// CHECK-DAG: OpMemberDecorate %Inherits 3 Offset 112
// CHECK-DAG: OpMemberDecorate %Scalar 1 Offset 4
// CHECK-DAG: OpMemberDecorate %Aligned 1 Offset 32
// CHECK-DAG: OpMemberDecorate %Aligned 2 Offset 36
// CHECK-DAG: OpMemberDecorate %Unordered 1 Offset 0
// CHECK-DAG: OpMemberDecorate %Unordered 1 NonWritable
// CHECK-DAG: OpMemberDecorate %Push 1 Offset 8
