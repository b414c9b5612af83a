#version 450
// flags: -V --target-env vulkan1.2
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 1) in;
layout(buffer_reference, buffer_reference_align = 8) buffer Cell { float a, b, c; };
layout(push_constant) uniform P { uint64_t address; int i; };
void main() {
    Cell cells = Cell(address);
    cells[i].a = (cells + 1).b;
}
// The 12 bytes of a Cell are rounded up to its alignment.
// CHECK: OpConvertUToPtr
// CHECK: OpIMul {{.*}} %long_16
