#version 450
// flags: -V --target-env vulkan1.1 -O
#extension GL_KHR_shader_subgroup_arithmetic : require
// The same subgroup operation gives another result where fewer invocations are active.
layout(binding = 0) buffer Data { int n; int values[]; };

void main() {
    int x = n;
    values[0] = subgroupAdd(x);
    values[1] = x > 0 ? subgroupAdd(x) : 0;
}
// CHECK: OpGroupNonUniformIAdd
// CHECK: OpBranchConditional
// CHECK: OpGroupNonUniformIAdd
