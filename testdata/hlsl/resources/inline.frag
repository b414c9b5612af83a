[[vk::ext_capability(39)]]
typedef vk::SpirvType<21, 1, 1, vk::Literal<vk::integral_constant<uint, 8>>,
                      vk::Literal<vk::integral_constant<bool, false>>> Byte;

[[vk::ext_instruction(113)]] Byte narrow(uint x);
[[vk::ext_instruction(113)]] uint widen(Byte x);

[[vk::ext_storage_class(6)]] [[vk::ext_decorate(0)]] static float kept;

float4 main([[vk::ext_decorate(11, 15)]] float4 position, [[vk::ext_decorate(30, 5)]] uint n) : SV_Target {
    Byte low = narrow(n);
    kept = position.x;
    return widen(low) + kept;
}
// CHECK: OpCapability Int8
// CHECK-DAG: OpDecorate %position BuiltIn FragCoord
// CHECK-DAG: OpDecorate %n Location 5
// CHECK-DAG: OpDecorate %kept RelaxedPrecision
// CHECK-DAG: %kept = OpVariable {{.*}} Private
// CHECK-DAG: OpTypeInt 8 0
