#version 450
layout(location = 4) out Block {
    mat2 first;
    dvec3 second;
    layout(location = 1) vec4 third;
    vec4 fourth;
} block;
void main() { block.fourth = vec4(1); }
// CHECK-DAG: OpMemberDecorate %Block 0 Location 4
// CHECK-DAG: OpMemberDecorate %Block 1 Location 6
// CHECK-DAG: OpMemberDecorate %Block 2 Location 1
// CHECK-DAG: OpMemberDecorate %Block 3 Location 2
// CHECK-NOT: OpDecorate %block Location
