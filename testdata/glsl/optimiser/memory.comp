#version 450
// flags: -V -O
// Memory that other invocations write is read as often as the shader says, and barriers stay.
layout(local_size_x = 4) in;
layout(binding = 0) coherent buffer Flags { int flag; int result; };
layout(binding = 1) uniform Fixed { int fixed_; };
shared int common_;

void main() {
    common_ = fixed_;
    barrier();
    result = common_ + fixed_;
    for (int i = 0; i < 3 && flag == 0; i++) {}
}
// CHECK: OpAccessChain %_ptr_Uniform_int
// CHECK-NEXT: OpLoad
// CHECK-NEXT: OpStore %common_
// CHECK-NEXT: OpControlBarrier
// CHECK-NEXT: OpLoad %int %common_
// CHECK-NEXT: OpIAdd
// CHECK: OpLoopMerge
