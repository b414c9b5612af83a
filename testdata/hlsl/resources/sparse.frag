// twin: ../../glsl/twins/resources_sparse.frag
Texture2D<float2> color : register(t0);
SamplerState smooth : register(s1);

float4 main(float3 p : TEXCOORD0) : SV_Target {
    uint sampled, loaded;
    float2 sum = color.Sample(smooth, p.xy, int2(1, 0), p.z, sampled) + color.Load(int3(1, 2, 3), int2(0, 1), loaded);
    return float4(sum, CheckAccessFullyMapped(sampled), CheckAccessFullyMapped(loaded));
}
