#version 450
// flags: -V --target-env vulkan1.1
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_EXT_shader_subgroup_extended_types_int16 : require
layout(binding = 0) buffer Data { vec2 f; uint u; bool b; };
void main() {
    f = subgroupExclusiveMul(f);
    u = subgroupClusteredMin(u, 4);
    b = subgroupXor(b);
    u = uint(subgroupMax(int16_t(gl_SubgroupID)));
}
// CHECK: OpGroupNonUniformFMul %v2float %uint_3 ExclusiveScan
// CHECK: OpGroupNonUniformUMin %uint %uint_3 ClusteredReduce {{%\w+}} %uint_4
// CHECK: OpGroupNonUniformLogicalXor
// CHECK: OpGroupNonUniformSMax %short
