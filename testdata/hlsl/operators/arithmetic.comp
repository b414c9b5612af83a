// twin: ../../glsl/twins/operators_arithmetic.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

[numthreads(1, 1, 1)]
void main() {
    int i = n[0].x;
    i *= 0.5;
    n[1].x = i;
    n[1].y = n[0].y << n[0].z;
    n[1].z = (uint)n[0].y >> 33;
    n[1].w = (n[0].x > 0) + (n[0].y > 0);
    n[2] = n[3] % 7;
    f[0] = f[1] > 0 ? f[2] : 1;
    n[4] = !f[3] || n[5];
    int at = 6;
    n[at++].x += 3;
    ++(n[at].y = 4);
    n[at].z = at;
    --(--n[8].x) *= 2;
}
