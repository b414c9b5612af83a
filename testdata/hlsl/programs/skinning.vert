// CHECK: BuiltIn Position
cbuffer Model : register(b0) {
    float4x4 viewProjection;
    row_major float4x3 bones[64];
};

struct Vertex {
    float3 position : POSITION;
    float3 normal : NORMAL;
    float2 uv : TEXCOORD0;
    uint4 joints : BLENDINDICES;
    float4 weights : BLENDWEIGHT;
};

struct Output {
    float4 clip : SV_Position;
    float3 normal : NORMAL;
    float2 uv : TEXCOORD0;
};

Output main(Vertex v) {
    float4x3 skin = 0;
    for (int i = 0; i < 4; i++)
        skin += bones[v.joints[i]] * v.weights[i];
    Output o = (Output)0;
    o.clip = mul(viewProjection, float4(mul(float4(v.position, 1), skin), 1));
    o.normal = normalize(mul(v.normal, (float3x3)skin));
    o.uv = v.uv;
    return o;
}
