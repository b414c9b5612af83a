// twin: ../../glsl/twins/stages_domain.tese
struct Point { float3 position : POSITION; };
struct Patch { float edges[3] : SV_TessFactor; float3 middle : MIDDLE; };

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_ccw")]
float4 main(Patch patch, float2 at : SV_DomainLocation, const OutputPatch<Point, 3> points) : SV_Position {
    return float4(points[2].position * at.y + patch.middle, patch.edges[1]);
}
