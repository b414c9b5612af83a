string author = "someone";
Texture2D image < string file = "a.png"; vector<float, 2> size = {1, 2}; >;
SamplerState linearSampler { Filter = MIN_MAG_MIP_LINEAR; };    // warning Ignored "sampler state"
BlendState opaque { BlendEnable[0] = false; };                  // warning Ignored "effects framework"

float4 main(float2 uv : UV) : SV_Target { return image.Sample(linearSampler, uv); }

technique11 Draw {                                              // warning Ignored "effects framework"
    pass P0 { SetPixelShader(CompileShader(ps_5_0, main())); }
}
// CHECK: OpImageSampleImplicitLod
