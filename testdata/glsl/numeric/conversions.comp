#version 450
// flags:
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_bfloat16 : require
layout(local_size_x = 1) in;
bool pick(int n);
ivec2 pick(int64_t n);
void main() {
    int8_t i8; uint8_t u8; int16_t i16; uint u; int64_t i64; float16_t h; bfloat16_t b;
    uint8_t same = i8 + u8;
    int16_t wider = u8 * i16;
    int64_t widest = u - i64;
    float16_t real = h / i16;
    bool promoted = pick(i8);
    float f = b;
    i8 = u8;            // error TypeMismatch
    h = h + u;          // error BadOperand
    f = i64;            // error TypeMismatch
    b = b + b;          // error BadOperand "convert them to float first"
    bool(b);            // error BadConstructor
}
