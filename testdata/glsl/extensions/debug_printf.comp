#version 450
#extension GL_EXT_debug_printf : require
void main() { debugPrintfEXT("at %v3u\n", gl_GlobalInvocationID); }
// CHECK: OpExtInstImport "NonSemantic.DebugPrintf"
// CHECK: OpString "at %v3u
