#version 450
// flags: -V -O
// The default of a specialisation constant is not its value, and the host may set one that nothing uses.
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const bool enabled = false;
layout(constant_id = 2) const int unused = 3;
layout(binding = 0) buffer Data { int n; int values[]; };
layout(binding = 1) uniform sampler2D neverSampled;

void main() {
    if (enabled) n = int(gl_WorkGroupSize.x);
}
// CHECK: OpDecorate %unused SpecId 2
// CHECK: OpBranchConditional %enabled
// CHECK-NOT: neverSampled
