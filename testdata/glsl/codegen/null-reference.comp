#version 450
// flags: --target-env vulkan1.2
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_null_initializer : require
layout(buffer_reference) buffer Ref { int x; };
struct Holder { int n; Ref refs[2]; };
Holder global = {};

void main() {
    Ref local = {};
    if (global.n > 0) local.x = global.refs[1].x;
}
// CHECK: OpBitcast %_ptr_PhysicalStorageBuffer_Ref
// CHECK: OpStore %global
