// What has nothing to do with resources is left as it was written.
Texture2D map : register(t0);

float twice(float x) { float kept = x * 2; return kept; }
Texture2D which() { return map; }

float4 main(float x : X) : SV_Target { return which().Load(int3(twice(x), 0, 0)); }
// CHECK: %kept = OpVariable
// CHECK-DAG: OpFunctionCall %float %twice
// CHECK-NOT: %which
