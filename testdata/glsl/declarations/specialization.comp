#version 450
layout(local_size_x_id = 7) in;
layout(local_size_x = 32, local_size_y = 2) in;
layout(constant_id = 1) const int a = 2;
const int b = a % -3 + 4; // the remainder has the sign of the divisor, so this is 3
layout(constant_id = 2) gl_MaxDrawBuffers;
layout(constant_id = 3) const int c = b; // warning NotConstant "computed from their defaults"
layout(binding = 0) buffer Data { int first[c]; int after; };
void main() { after = gl_MaxDrawBuffers + int(gl_WorkGroupSize.x); }
// CHECK-DAG: SpecId 7
// CHECK-DAG: OpDecorate %gl_MaxDrawBuffers SpecId 2
// CHECK-DAG: OpSpecConstant %uint 32
// CHECK-DAG: OpMemberDecorate %Data 1 Offset 12
