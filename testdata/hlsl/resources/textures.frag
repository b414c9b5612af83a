// twin: ../../glsl/twins/resources_textures.frag
Texture2D<float4> color : register(t0);
Texture2DArray<float> depth : register(t1);
TextureCube<float3> sky : register(t2);
Texture2DMS<int2> samples : register(t3);
Buffer<uint> table : register(t4);
SamplerState smooth : register(s5);
SamplerComparisonState less : register(s6);

float4 main(float3 p : TEXCOORD0, int3 at : TEXCOORD1) : SV_Target {
    float4 sum = color.Sample(smooth, p.xy, int2(1, -1)) + color.SampleBias(smooth, p.xy, p.z);
    sum += color.SampleLevel(smooth, p.yx, 2) + color.SampleGrad(smooth, p.xy, p.xz, p.yz);
    sum += color.GatherGreen(smooth, p.xy, at.xy) + color.Load(at) + color.mips[3][at.yx];
    sum += color.GatherBlue(smooth, p.xy, int2(0, 1), int2(1, 0), int2(2, 0), int2(0, 2));
    sum += depth.SampleCmp(less, p, 0.5) + depth.GatherCmp(less, p, 0.25);
    sum.rgb += sky.Sample(smooth, p) + sky.CalculateLevelOfDetailUnclamped(smooth, p);
    sum.rg += samples.Load(at.xy, at.z) + table[at.x];
    uint width, height, layers, levels;
    depth.GetDimensions(1, width, height, layers, levels);
    return sum + uint4(width, height, layers, levels);
}
