// twin: ../../glsl/twins/resources_flattened.frag
// flags: --fua --auto-sampled-textures
Texture2D layers[2] : register(t3);
SamplerState unused;

float4 main(float2 p : TEXCOORD0) : SV_Target { return layers[0].Sample(unused, p) - layers[1].Sample(unused, p); }
