#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { int n; int results[9]; };
void main() {
    results[0] = bitCount(n) + int(int64_t(n) * 0l + int16_t(n) * 0s + int8_t(n) * int8_t(0)) + 2; // for the same capabilities
    results[1] = n == 0 ? -1 : findLSB(n) + 32;
    results[2] = n == 0 ? 2 : findMSB(uint(n)) + 32;
    results[3] = findMSB(n);
    results[4] = bitCount(n & 0xFFFF);
    results[5] = findMSB(n & 0xFF);
    results[6] = int(bitfieldReverse(uint(n) << 16));
    results[7] = bitfieldExtract(n, 2, 6);
    results[8] = (n & 0xFFFF) >> 3;
}
