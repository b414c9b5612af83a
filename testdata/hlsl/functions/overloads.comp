// twin: ../../glsl/twins/functions_overloads.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

int pick(int) { return 1; }
int pick(uint) { return 2; }
int pick(float) { return 3; }
int pick(double) { return 4; }

int shape(float3) { return 1; }
int shape(int) { return 2; }
int shape(float2) { return 3; }

struct Tint { float k; };
float lerp(Tint a, Tint b, float t) { return 9; }
float saturate(float x) { return 8; }

namespace colour {
    struct Grey { float level; };
    int kind(Grey g) { return 5; }
}

int withDefaults(int a, int b = 10, int c = pick(1u)) { return a + b + c; }

[numthreads(1, 1, 1)]
void main() {
    n[0] = int4(pick(1), pick(1u), pick(1.0), pick((half)1));
    n[1] = int4(pick(true), shape(1.5), shape((int3)1), shape((float4)1));   // warning Truncation
    Tint t = {0};
    colour::Grey g = {0};
    f[0] = float4(lerp(t, t, 0), lerp(0.0, 4.0, 0.5), saturate(3.0), saturate(float2(3, 3)).y);
    n[2] = int4(kind(g), withDefaults(1), withDefaults(1, 2), withDefaults(1, 2, 3));
}
