#version 450
#extension GL_AMD_shader_ballot : require
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_gpu_shader_int64 : require
layout(binding = 0) buffer Data { ivec2 i; uint u; float f; };
void main() {
    i = minInvocationsInclusiveScanNonUniformAMD(i);
    f = addInvocationsAMD(swizzleInvocationsAMD(f, uvec4(1, 0, 3, 2)));
    u = mbcntAMD(ballotARB(f > 0.0) & gl_SubGroupLtMaskARB);
}
// CHECK: OpExtension "SPV_AMD_shader_ballot"
// CHECK: OpGroupSMinNonUniformAMD %int %uint_3 InclusiveScan
// CHECK: OpGroupSMinNonUniformAMD %int %uint_3 InclusiveScan
// CHECK: OpCompositeConstruct %v2int
// CHECK: OpGroupFAdd %float %uint_3 Reduce
// CHECK: OpSubgroupBallotKHR
