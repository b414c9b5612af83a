// CHECK: SpecId 3
// CHECK: OpSpecConstantOp
// CHECK: OpTypeArray
[[vk::constant_id(3)]] const int count = 4;
static const int doubled = count * 2;
groupshared float cache[doubled];

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) { cache[i] = 1; }
