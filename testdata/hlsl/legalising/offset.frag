// Only a gather may have an offset that is not a constant.
Texture2D picture;
SamplerState smooth;

float4 shifted(int2 offset) { return picture.Sample(smooth, 0.5, offset); } // error Unresolved "texel offset"

float4 main(int2 offset : OFFSET) : SV_Target { return picture.Gather(smooth, 0.5, offset) + shifted(offset); }
