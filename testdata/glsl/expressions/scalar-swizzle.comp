#version 450
// twin: ../twins/scalar-swizzle.comp
layout(binding = 0) buffer Data { float x; int i; float results[2]; };
void main() {
    results[0] = x.xxxx[2];
    results[1] = x.xxx[i++ & 1];
}
