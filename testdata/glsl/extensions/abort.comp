#version 460
#extension GL_EXT_abort : require
void main() { if (gl_LocalInvocationIndex > 7u) abortEXT("index %u", gl_LocalInvocationIndex); }
// CHECK: OpConstantDataKHR
// CHECK: OpAbortKHR
