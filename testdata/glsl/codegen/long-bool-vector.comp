#version 450
// flags: --target-env vulkan1.2
#extension GL_EXT_long_vector : require
layout(binding = 0) buffer Data { vector<bool, 5> flags; };

void main() { flags = not(flags); }
// CHECK: OpINotEqual
// CHECK: OpLogicalNot
// CHECK: OpSelect
