#version 450
// flags: -V --target-env vulkan1.1
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
void main() {
    uint n = gl_SubgroupSize;
    subgroupClusteredAdd(n, 3); // error BadArgument "power of two"
    subgroupClusteredAdd(n, n); // error NotConstant
    subgroupBroadcast(n, n);    // error NotConstant
}
