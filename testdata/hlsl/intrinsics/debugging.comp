// CHECK-DAG: OpExtInstImport "NonSemantic.DebugPrintf"
// CHECK-DAG: OpString "%u at %v2f"
// CHECK-DAG: OpReadClockKHR
// CHECK-DAG: OpExecutionMode {{%\w+}} SubgroupUniformControlFlowKHR
// CHECK-DAG: BuiltIn NumWorkgroups
// CHECK-DAG: OpBitFieldUExtract
[[vk::ext_builtin_input(24)]] static const uint3 groups;
[[vk::ext_instruction(203)]] uint extract(uint base, uint offset, uint count);

[numthreads(1, 1, 1)]
void main(uint index : SV_GroupIndex) {
    vk::ext_execution_mode(4421);
    printf("%u at %v2f", extract(groups.x, index, 3), float2(index, vk::ReadClock(vk::SubgroupScope)));
}
