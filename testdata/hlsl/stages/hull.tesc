struct Point { float3 position : POSITION; };
struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float3 middle : MIDDLE; };

Patch constants(InputPatch<Point, 3> given, OutputPatch<Point, 3> made) {
    Patch p = { given[0].position, 4, made[1].position };
    return p;
}

[domain("tri")] [partitioning("fractional_odd")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("constants")]
Point main(InputPatch<Point, 3> given, uint i : SV_OutputControlPointID) {
    Point p = { given[i].position * 2 };
    return p;
}

// CHECK-DAG: OpExecutionMode {{%\w+}} OutputVertices 3
// CHECK-DAG: OpExecutionMode {{%\w+}} SpacingFractionalOdd
// CHECK-DAG: OpDecorate {{%\w+middle}} Location 1
// CHECK-DAG: OpDecorate {{%\w+middle}} Patch
// CHECK: OpControlBarrier
// CHECK: OpIEqual
// CHECK: OpAccessChain {{.*}}entryPointOutput_position %uint_1
