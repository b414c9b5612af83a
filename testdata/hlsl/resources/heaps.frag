// twin: ../../glsl/twins/resources_heaps.frag
struct Tint { float4 value; };
cbuffer Indexes : register(b0) { uint first; };

float4 main(float2 p : TEXCOORD0, uint i : INDEX) : SV_Target {
    Texture2D color = ResourceDescriptorHeap[NonUniformResourceIndex(i & 3)];
    ConstantBuffer<Tint> tint = ResourceDescriptorHeap[first & 3];
    return color.Sample(SamplerDescriptorHeap[first & 1], p) * tint.value;
}
