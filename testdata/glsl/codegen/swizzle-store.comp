#version 450
// Another invocation may own the other components, so they are neither read nor written.
layout(binding = 0) buffer Data { vec4 v; int i; } data;

void main() {
    data.v.zx = vec2(1, 2);
    data.v.wzy[data.i] = 3.0;
}
// CHECK: OpAccessChain {{.*}} %uint_2
// CHECK-NEXT: OpStore {{.*}} %float_1
// CHECK-NEXT: OpAccessChain {{.*}} %uint_0
// CHECK-NEXT: OpStore {{.*}} %float_2
// CHECK: OpVectorExtractDynamic %uint
// CHECK-NOT: OpLoad %v4float
