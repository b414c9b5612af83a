#version 450
#extension GL_ARB_gpu_shader_int64 : require
layout(binding = 0) buffer U { uvec4 u[]; };

uint byteOf(uint word, int i) { return bitfieldExtract(word, 8 * i, 8); }
uint join(uvec4 b) { b &= 255u; return b.x | b.y << 8 | b.z << 16 | b.w << 24; }

void main() {
    uvec4 x = u[0] * 0x9e3779b9u;
    uint64_t wide = packUint2x32(x.xy);
    u[1] = uvec4(bitCount(x.x), findMSB(x.y), findMSB(int(x.z)), findLSB(x.w));
    u[2] = uvec4(bitCount(x.x) + bitCount(x.y), x.y != 0 ? 32 + findMSB(x.y) : findMSB(x.x),
        x.x != 0 || x.y == 0 ? findLSB(x.x) : 32 + findLSB(x.y), bitfieldReverse(uint(wide >> 32)));
    uvec4 bytes, sums = uvec4(1);
    uint product = 5;
    for (int i = 0; i < 4; i++) {
        bytes[i] = byteOf(x.x, i) + bitfieldExtract(int(x.y), 8 * i, 8);
        product += byteOf(x.x, i) * byteOf(x.y, i);
        for (int k = 0; k < 4; k++) {
            int reference = int(byteOf(x.x & 0xff00ffffu, k));
            if (reference != 0) sums[i] += abs(reference - int(byteOf(x[1 + (i + k) / 4], (i + k) % 4)));
        }
    }
    u[3] = bytes;
    u[4] = uvec4(join(x), join(clamp(ivec4(x) >> 23, -128, 127)), product, packHalf2x16(vec2(u[0].x & 63, 0)));
    u[5] = uvec4(unpackUint2x32(wide + packUint2x32(x.wz)), unpackUint2x32(packUint2x32(x.zw) + packUint2x32(x.yx)));
    u[6] = sums;
    u[7].xy = unpackDouble2x32(packDouble2x32(uvec2(x.x, 0x40000000u)));
}
