// A loop is unrolled if its counter chooses a resource or an offset.
Texture2D a : register(t0), b : register(t1);
SamplerState s : register(s2);

float4 main(float2 uv : UV) : SV_Target {
    Texture2D both[2] = { a, b };
    float4 sum = 0;
    for (int i = 0; i < 2; i++) sum += both[i].Sample(s, uv, int2(i, -i));
    return sum;
}
// CHECK: OpLoad {{.*}} %a
// CHECK: OpImageSampleImplicitLod {{.*}} ConstOffset
// CHECK: OpImageSampleImplicitLod {{.*}} ConstOffset
// CHECK-NOT: OpLoopMerge
