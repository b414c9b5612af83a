#version 450
// flags: --target-env vulkan1.3
layout(local_size_x_id = 7) in;
void main() {}
// CHECK: OpExecutionModeId %main LocalSizeId
// CHECK-NOT: BuiltIn WorkgroupSize
