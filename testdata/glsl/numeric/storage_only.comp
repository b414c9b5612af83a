#version 450
#extension GL_EXT_shader_16bit_storage : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer B { float16_t h; f16vec4 v; int16_t s; };
void main() {
    h = float16_t(float(v.y) * 2.0);
    v = f16vec4(vec4(v));
    s = int16_t(int(s) + 1);
    h = h * h;          // error Unavailable "arithmetic on float16_t"
    v.xy;               // error Unavailable
    float f = h;        // error TypeMismatch
    f = float(s);       // error Unavailable "arithmetic on 16-bit integers"
    h = 1.0hf;          // error Unavailable
}
