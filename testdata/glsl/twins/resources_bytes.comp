#version 450
#extension GL_ARB_gpu_shader_int64 : require
layout(binding = 0) buffer Raw { uint raw[]; };

void main() {
    uint64_t wide = packUint2x32(uvec2(raw[4], raw[5]));
    raw[20] = uint(wide >> 32);
    raw[21] = raw[6];
    raw[22] = raw[10];
    raw[23] = raw[13];
    raw[24] = raw[4];
    raw[25] = raw[5];
    raw[26] = raw[6];
    raw[28] = raw[2] + 4 * raw.length();
}
