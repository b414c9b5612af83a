// CHECK-DAG: OpDecorate %_entryPointOutput_first Location 2
// CHECK-DAG: OpDecorate %_entryPointOutput_second Location 3
// CHECK-DAG: OpDecorate %_entryPointOutput_depth BuiltIn FragDepth
// CHECK-DAG: OpDecorate %extra Location 4
// CHECK-DAG: OpMemberDecorate %rows 0 ColMajor
struct Output { float4 first : SV_Target1; float depth : SV_Depth; float4 second; };
row_major StructuredBuffer<float4x4> rows;

Output main(out float4 extra : EXTRA) : SV_Target2 {
    Output o = { rows[0][0], 0.5, rows[0][1] };
    extra = 1;
    return o;
}
