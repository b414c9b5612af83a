// twin: ../../glsl/twins/conversions_flattening.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

struct Pair { int a; float2 b; };
struct Bundle { Pair pairs[2]; };

static int count = 0;
int next() { return ++count; }

[numthreads(1, 1, 1)]
void main() {
    Bundle bundle = {f[0], next(), next()};
    f[1] = float4(bundle.pairs[0], bundle.pairs[1].a);
    f[2] = float4(bundle.pairs[1].b, float2(next(), next()));
    Pair filled = (Pair)f[3].x;
    f[4].xyz = (float3)filled;
    float parts[4] = (float[4])f[5].wzyx;
    n[0] = (int4)parts;
}
