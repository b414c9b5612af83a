#version 450
// flags: -E
#define JOIN(a, b) a##b
2.5lf 3ux 7px JOIN(r, 16f) 99999999999999999999999
// CHECK: 2.5lf 3u x 7 px r16f 99999999999999999999999
