#version 450
layout(location = 2) out Block { mat2 a; layout(location = 7) dvec3 b; flat int c; } block;
void main() { block.c = 1; }
// CHECK-DAG: OpMemberDecorate %Block 0 Location 2
// CHECK-DAG: OpMemberDecorate %Block 1 Location 7
// CHECK-DAG: OpMemberDecorate %Block 2 Location 9
// CHECK-NOT: OpDecorate %block Location
