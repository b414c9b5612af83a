#version 450
layout(local_size_x_id = 0, local_size_y = 2) in;
layout(constant_id = 1) const int count = 3;
layout(constant_id = 2) const bool wide = true;
const uint length = uint(count) * (wide && count > 1 ? 2u : 1u) + gl_WorkGroupSize.x;
shared float scratch[length];
layout(binding = 0) buffer Data { int n; } data;

void main() { scratch[0] = 1.0; data.n = scratch.length(); }
// CHECK: OpExecutionMode %main LocalSize 1 2 1
// CHECK-DAG: BuiltIn WorkgroupSize
// CHECK-DAG: OpSpecConstantOp %bool LogicalAnd
// CHECK-DAG: OpSpecConstantOp %uint Select
// CHECK-DAG: OpTypeArray %float %length
// CHECK-NOT: OpBitcast
