#version 450
#extension all : warn
// Warning of every extension asks for none of them.
void main() {}
// CHECK: OpEntryPoint
// CHECK-NOT: OpExtension
