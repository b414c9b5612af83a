#version 450
// flags: --target-env vulkan1.3
void main() { if (!gl_HelperInvocation) discard; }
// CHECK: OpDecorate %gl_HelperInvocation Volatile
// CHECK: OpDemoteToHelperInvocation
