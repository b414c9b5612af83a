// twin: ../../glsl/twins/stages_varyings.vert
struct Base { float3 normal : NORMAL; };
struct Output : Base {
    float4 far : SV_ClipDistance1;
    float4 position : SV_Position;
    float near : SV_ClipDistance0;
    float2x2 frame : FRAME;
    bool flag : FLAG;
    [[vk::location(1)]] float chosen : CHOSEN;
};

Output main(float4 p : POSITION, inout float extra : EXTRA, int instance : SV_InstanceID) {
    Output o = { p.xyz, p.wzyx, p, p.z, p, instance > 0, 2 };
    extra *= 2;
    return o;
}
