#version 450
// flags: -V --target-env vulkan1.1 -O
#extension GL_EXT_shader_16bit_storage : require
// Folding the conversion would make a 16-bit constant, which needs a device feature that storage alone does not.
layout(binding = 0) buffer Data { float16_t h; };

void main() {
    float one = 1.0;
    h = float16_t(one);
}
// CHECK: OpFConvert
// CHECK-NOT: OpCapability Float16
