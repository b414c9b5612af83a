// flags: -q
// CHECK-DAG: depths: offset -1, type 8b62,
// CHECK-DAG: colors: offset -1, type 8b5e,
Texture2D depths : register(t0);
Texture2D colors : register(t1);
SamplerState nearest : register(s2);
SamplerComparisonState less : register(s3);

float4 main(float2 uv : TEXCOORD) : SV_Target {
    return colors.Sample(nearest, uv) * depths.Sample(nearest, uv) * depths.SampleCmp(less, uv, 0.5);
}
