#version 450
layout(location = 0) in vec4 p;
layout(location = 0) out vec2 result;
void main() { result = interpolateAtSample(p.wy, 1); }
// CHECK: InterpolateAtSample %p %int_1
// CHECK-NEXT: OpVectorShuffle %v2float {{.*}} 3 1
