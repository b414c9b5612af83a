// twin: ../../glsl/twins/operators_evaluation_2021.comp
// flags: --hlsl-version 2021
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

[numthreads(1, 1, 1)]
void main() {
    bool positive = n[0].x > 0;
    positive && n[1].x++;
    positive || n[1].y++;
    !positive && n[1].z++;
    positive ? n[2].x++ : n[2].y++;
}
