// twin: ../../glsl/twins/resources_constants.vert
struct Light { float3 direction; float power; float3 lit() { return direction * power; } };
struct Material { Texture2D map; float4 tint; SamplerState filter; };

cbuffer Frame : register(b1, space2) {
    float time;
    float3 eye;
    float2 jitter : packoffset(c2.z);
    row_major float4x4 view;
};
ConstantBuffer<Light> lights[2] : register(b3);
[[vk::push_constant]] struct { [[vk::offset(16)]] float scale; } push;
[[vk::global_cbuffer_binding(7)]] float bias;
Material material : register(t8);

float4 main(uint i : SV_VertexID) : SV_Position {
    Light first = lights[0];
    float3 p = eye * time + lights[i & 1].lit() + first.power * push.scale + bias;
    return mul(view, float4(p, 1)) + material.map.SampleLevel(material.filter, jitter, 0) * material.tint;
}
