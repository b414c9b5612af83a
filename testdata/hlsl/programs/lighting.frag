// CHECK: OpImageSampleImplicitLod
// CHECK: OpImageSampleDrefExplicitLod
#define MAX_LIGHTS 8
static const float PI = 3.14159265;

struct Light {
    float3 position;
    float range;
    float3 colour;
    float intensity;
};

cbuffer Frame : register(b0) {
    float4x4 shadowTransform;
    float3 eye;
    uint lightCount;
    Light lights[MAX_LIGHTS];
};

Texture2D albedoMap : register(t1);
Texture2D<float2> materialMap : register(t2);
Texture2D<float> shadowMap : register(t3);
SamplerState linearWrap : register(s4);
SamplerComparisonState shadowTest : register(s5);

struct Input {
    float4 clip : SV_Position;
    float3 world : POSITION;
    float3 normal : NORMAL;
    float2 uv : TEXCOORD0;
};

struct Surface {
    float3 albedo, normal, view;
    float roughness, metallic;

    float distribution(float3 halfway) {
        float a2 = pow(roughness, 4);
        float cosine = saturate(dot(normal, halfway));
        float d = cosine * cosine * (a2 - 1) + 1;
        return a2 / (PI * d * d);
    }

    float3 reflectance(float3 toLight) {
        float3 halfway = normalize(view + toLight);
        float3 head = lerp(0.04, albedo, metallic);
        float3 fresnel = head + (1 - head) * pow(1 - saturate(dot(halfway, view)), 5);
        return (1 - fresnel) * (1 - metallic) * albedo / PI + fresnel * distribution(halfway) * 0.25;
    }
};

float visibility(float3 world) {
    float4 p = mul(shadowTransform, float4(world, 1));
    p.xyz /= p.w;
    float sum = 0;
    [unroll] for (int i = 0; i < 4; i++)
        sum += shadowMap.SampleCmpLevelZero(shadowTest, p.xy + float2(i & 1, i >> 1) / 2048, p.z);
    return sum / 4;
}

float4 main(Input input) : SV_Target {
    float4 base = albedoMap.Sample(linearWrap, input.uv);
    clip(base.a - 0.5);
    Surface s = {base.rgb, normalize(input.normal), normalize(eye - input.world), materialMap.Sample(linearWrap, input.uv)};
    float3 total = 0;
    for (uint i = 0; i < lightCount; ++i) {
        float3 offset = lights[i].position - input.world;
        float falloff = saturate(1 - length(offset) / lights[i].range);
        float3 toLight = normalize(offset);
        total += s.reflectance(toLight) * lights[i].colour * lights[i].intensity * falloff * max(dot(s.normal, toLight), 0);
    }
    total *= visibility(input.world);
    return float4(total / (total + 1), base.a);
}
