#version 450
// flags: -V --aml
// Automatic locations count by size, and pass over the explicit ones.
in vec4 position;
layout(location = 1) in vec4 fixedInput;
in mat3 basis;
in dvec4 wide;
in float last;
out Pair { vec4 a, b; } pair;
out Placed { layout(location = 2) vec4 a; } placed;
out vec4 after;

void main() {}

// CHECK-DAG: OpDecorate %position Location 0
// CHECK-DAG: OpDecorate %basis Location 2
// CHECK-DAG: OpDecorate %wide Location 5
// CHECK-DAG: OpDecorate %last Location 7
// CHECK-DAG: OpDecorate %pair Location 0
// CHECK-DAG: OpDecorate %after Location 3
// CHECK-NOT: OpDecorate %placed Location
