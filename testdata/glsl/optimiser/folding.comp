#version 450
// flags: -V -O
// Constants are propagated through calls, composites and branches.
layout(binding = 0) buffer Data { int n; int i; uint u; float f; vec3 v; };

int modulo(int a, int b) { return a >= 0 ? a % b : a >> 1; }

void main() {
    int seven = 7;
    uint big = 0xfffffff0u;
    float half_ = 0.5;
    i = modulo(seven, 4) + modulo(-seven, 4) * 10 + (n - 0) * 1 - n * 0;
    u = (big + 0x20u) / 2u;
    f = sqrt(half_ * 8.0) + float(seven);
    vec3 parts;
    parts.x = half_; parts.y = 2.0; parts.z = -half_;
    v = parts.zyx * 2.0;
}
// CHECK: OpIAdd %int {{%\w+}} %int_n37
// CHECK: OpStore {{.*}} %uint_8
// CHECK: OpStore {{.*}} %float_9
// CHECK-DAG: OpConstantComposite %v3float %float_n1 %float_4 %float_1
// CHECK-NOT: OpBranch
// CHECK-NOT: OpIMul
