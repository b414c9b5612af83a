#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer Data { float16_t h; uint8_t u; int8_t s; int n; } data;

void main() {
    data.h = float16_t(1.5);
    data.n = int(data.u) + int(data.s);
    data.u = uint8_t(data.n);
}
// CHECK: OpUConvert %uint
// CHECK: OpSConvert %int
// CHECK-NOT: OpCapability Float16
// CHECK-NOT: OpCapability Int8
