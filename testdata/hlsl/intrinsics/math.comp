// twin: ../../glsl/twins/intrinsics_math.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

[numthreads(1, 1, 1)]
void main() {
    float4 x = f[0], y = f[1], whole, exponent, sine, cosine;
    f[2] = lerp(x, y, 0.25) + saturate(x) + rcp(y) + log10(abs(x)) + mad(x, y, 2);
    f[3] = fmod(x, 0.75);
    f[4] = modf(x, whole);
    f[5] = whole + round(y) + ldexp(x, 3);
    f[6] = frexp(x, exponent);
    f[7] = exponent;
    sincos(y, sine, cosine);
    f[8] = sine - cosine + atan2(x, y);
    f[9] = lit(x.x, x.y, 2) + dst(x, y);
    f[10] = float4(cross(x.xyz, y.xyz), dot(x, 2));
    n[0] = sign(x) + max(n[1], -1) + int4(min(uint4(n[2]), 7)) + clamp(n[3], -2, 2);
    n[4] = int4(any(x), all(n[1]), isfinite(x.x), dot(n[1].xy, n[2].xy));
    n[5] = select(and(x > 0, or(y > 0, false)), n[1], 3);
}
