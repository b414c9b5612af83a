// twin: ../../glsl/twins/conversions_matrices.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

[numthreads(1, 1, 1)]
void main() {
    float3x4 m = float3x4(f[0], f[1], f[2]);
    f[3] = (float4)(float2x2)m;
    f[4] = float4((float3x1)m, m._m21);
    m._11_22_34 = f[5].xyz;
    m._m10_m21 += 2;
    m._12_21.y = 7;
    f[6] = m[0];
    f[7] = m[1];
    f[8] = m[2];
    int2x2 i = (int2x2)n[0];
    bool2x2 less = i * 2 < int2x2(n[1]);
    n[2] = (int4)(less ? i : -i);
    float1x3 row = f[9].xyz;
    float3x1 column = f[9].xyz;
    f[10] = float4(row[0][1], row._13, column[2][0], column._m10);
}
