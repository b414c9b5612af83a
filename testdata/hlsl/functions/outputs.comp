// twin: ../../glsl/twins/functions_outputs.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

struct Flags { uint low : 4; uint high : 4; };

void halve(inout float x) { x *= 0.5; }
void fill(out float4 v) { v = float4(1, 2, 3, 4); }
int swap(inout float2 v) { v = v.yx; return 1; }
void both(inout int a, inout int b) { a += 1; b += 10; }

[numthreads(1, 1, 1)]
void main() {
    halve(n[0].x);
    fill((n[1]));
    float2x2 m = (float2x2)f[0];
    n[2].x = swap(m._11_22);
    f[1] = (float4)m;
    Flags flags = {1, 2};
    both(flags.low, flags.high);
    n[3].xy = int2(flags.low, flags.high);
    int at = 4;
    both(n[at++].x, n[at++].y);
}
