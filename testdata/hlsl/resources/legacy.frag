// twin: ../../glsl/twins/resources_legacy.frag
// flags: --hlsl-dx9-compatible --hlsl-dx-position-w
sampler2D color : register(s0);

float4 main(float4 p : TEXCOORD0, float4 screen : SV_Position) : COLOR1 {
    return tex2D(color, p.xy) + tex2Dlod(color, p) + tex2Dproj(color, p) + screen.w;
}
