// GetAttributeAtVertex follows its argument through calls, each of which may pass another input.
// twin: ../../glsl/twins/stages_corners.frag
struct Input { nointerpolation float3 normal : NORMAL; float2 uv : TEXCOORD; };

float3 edge(float3 value) { return GetAttributeAtVertex(value, 2) - GetAttributeAtVertex(value, 1); }
float3 normalEdge(Input input) { return edge(input.normal) * input.uv.x; }

float4 main(Input input, nointerpolation float3 tint : COLOR) : SV_Target {
    return float4(normalEdge(input) + 3 * edge(tint), GetAttributeAtVertex(tint.y, 1) + tint.x);
}
