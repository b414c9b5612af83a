#version 450
// flags: --target-env vulkan1.1
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer N { ivec4 n[]; };

void main() {
    ivec4 x = n[0];
    n[1] = subgroupAdd(x) + subgroupMin(x) + ivec4(subgroupMax(uvec4(x))) + subgroupXor(x);
    n[2] = subgroupExclusiveAdd(x) + subgroupExclusiveMul(x) + subgroupBroadcastFirst(x) + subgroupShuffle(x, 3);
    n[3] = subgroupQuadSwapHorizontal(x) - subgroupQuadSwapDiagonal(x) + subgroupQuadBroadcast(x, 2);
    n[4] = ivec4(subgroupBallot(x.x > 0));
    n[5] = ivec4(subgroupBallotBitCount(subgroupBallot(x.y != 0)),
        subgroupBallotExclusiveBitCount(subgroupBallot(x.y != 0)), gl_SubgroupInvocationID, gl_SubgroupSize);
    n[6] = ivec4(subgroupElect(), subgroupAny(x.z != 0), subgroupAllEqual(x.x), subgroupAllEqual(x.y));
}
