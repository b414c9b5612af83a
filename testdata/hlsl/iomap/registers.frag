// flags: --amb --hlsl-iomap --stb 100 --suavb 200 --ssb 300 --sub 400 --rsb frag t7 2 5
Texture2D albedo : register(t1);
Texture2D moved : register(t7);
StructuredBuffer<float4> lights;
RWStructuredBuffer<float4> results : register(u3);
RWTexture2D<float4> canvas;
SamplerState smooth : register(s2);

float4 main(float2 uv : TEXCOORD0) : SV_Target {
    results[0] = lights[0];
    canvas[uint2(0, 0)] = moved.Sample(smooth, uv);
    return albedo.Sample(smooth, uv);
}

// CHECK-DAG: OpDecorate %albedo Binding 101
// CHECK-DAG: OpDecorate %moved DescriptorSet 2
// CHECK-DAG: OpDecorate %moved Binding 105
// CHECK-DAG: OpDecorate %lights_0 Binding 100
// CHECK-DAG: OpDecorate %results_0 Binding 203
// CHECK-DAG: OpDecorate %canvas Binding 200
// CHECK-DAG: OpDecorate %smooth Binding 302
