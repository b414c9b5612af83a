#version 450
// twin: integer_widths.twin.comp
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { int n; int results[9]; };
void main() {
    int64_t wide = int64_t(n) << 32;
    results[0] = int(bitCount(wide | 3l));
    results[1] = int(findLSB(wide));
    results[2] = int(findMSB(uint64_t(wide) | 4ul));
    results[3] = int(findMSB(int64_t(n)));
    results[4] = bitCount(int16_t(n));
    results[5] = findMSB(uint8_t(n));
    results[6] = bitfieldReverse(uint16_t(n));
    results[7] = bitfieldExtract(int8_t(n), 2, 6);
    results[8] = bitfieldExtract(uint16_t(n), 3, 13);
}
