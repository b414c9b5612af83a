#version 100
// flags: -r
uniform float u;        // warning MissingPrecision
float computed = u;     // warning Unavailable
void main() {}
