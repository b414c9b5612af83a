#version 460
#extension GL_EXT_abort : require
void main() { abortEXT("bad %d %u", 3, gl_LocalInvocationIndex > 0); }
// CHECK-DAG: OpMemberDecorate %AbortMessage 1 Offset 12
// CHECK-DAG: OpConstantDataKHR
// CHECK-DAG: OpAbortKHR %AbortMessage
