groupshared float4 corner;
float4 main() : SV_Position { return corner; } // warning BadStageInterface "no workgroup memory"
