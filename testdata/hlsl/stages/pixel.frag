// twin: ../../glsl/twins/stages_pixel.frag
struct Input {
    centroid noperspective float4 color : COLOR;
    nointerpolation float corner : CORNER;
    float3 weights : SV_Barycentrics;
    uint coverage : SV_Coverage;
    bool front : SV_IsFrontFace;
};

void main(Input i, out float4 color : SV_Target2, out float depth : SV_DepthGreaterEqual, out uint mask : SV_Coverage) {
    clip(i.color.xy);
    color = EvaluateAttributeAtSample(i.color, 1) + EvaluateAttributeSnapped(i.color.x, int2(4, 15));
    depth = GetAttributeAtVertex(i.corner, 2) * i.weights.z + i.corner;
    mask = i.front ? i.coverage : 1;
}
