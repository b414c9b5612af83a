// twin: ../../glsl/twins/intrinsics_matrices.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

[numthreads(1, 1, 1)]
void main() {
    float2x3 m = { f[0].xyz, f[1].xyz };
    f[4].xy = mul(m, f[2].xyz);
    f[5].xyz = mul(f[2].xy, m);
    f[6] = (float4)mul(m, transpose(m));
    f[7] = (float4)mul(float2x1(f[0].xy), float1x2(f[1].xy));
    f[8].x = determinant((float2x2)m) + mul(f[0], f[1]) + mul(2, m)._23 + abs(m)._12;
    int2x2 k = (int2x2)n[0];
    n[1] = (int4)mul(k, transpose(k));
    n[2].xy = mul(k, n[3].xy);
    n[2].z = all(k) + 2 * any(m > 0.5);
}
