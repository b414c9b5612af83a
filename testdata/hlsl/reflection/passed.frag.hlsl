// flags: -q
RWStructuredBuffer<float4> used : register(u1);
RWStructuredBuffer<float4> unused : register(u2);
float4 first(RWStructuredBuffer<float4> values) { return values[0]; }
float4 main() : SV_Target { return first(used); }
// CHECK: used.@data: offset 0, type 8b52
// CHECK: used: offset -1, type ffffffff, size 16, index 0, binding 1, stages 16
// CHECK-NOT: unused: offset
