// The twin of scene.vert.
struct Corner {
    float4 position : SV_Position;
    float2 place : TEXCOORD0;
};

Corner main(uint index : SV_VertexID) {
    float2 corner = float2(index & 1, index >> 1) * 4 - 1;
    Corner result = {corner, 0, 1, corner.x, -corner.y};
    return result;
}
