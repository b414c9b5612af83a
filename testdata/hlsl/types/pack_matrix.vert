// HLSL's rows are SPIR-V's columns, so each word gives the other decoration.
// CHECK-DAG: OpMemberDecorate %Matrices 0 RowMajor
// CHECK-DAG: OpMemberDecorate %Matrices 1 ColMajor
// CHECK-DAG: OpMemberDecorate %Matrices 2 ColMajor
// CHECK-DAG: OpMemberDecorate %Matrices 3 RowMajor
// CHECK-DAG: OpMemberDecorate %Matrices 4 RowMajor
typedef row_major float4x4 ByRows;

cbuffer Matrices {
    float4x4 byDefault;
    ByRows byTypedef;
#pragma pack_matrix(row_major)
    float4x4 byPragma;
    column_major ByRows byModifier;
#pragma pack_matrix(column_major)
#pragma pack_matrix(sideways)   // warning Ignored
    float4x4 restored;
};

float4 main() : SV_Position { return (byDefault + byTypedef + byPragma + byModifier + restored)[0]; }
