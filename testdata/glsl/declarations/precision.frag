#version 310 es
// flags:
float first;                      // error MissingPrecision "float has no default precision"
vec2 second;
uniform sampler2D hasDefault;
uniform sampler3D lacksOne;       // error MissingPrecision "sampler3D"
precision highp vec2;             // error BadQualifier "not for vec2"
precision lowp atomic_uint;       // error BadQualifier "only be highp"
void inner() { precision lowp sampler3D; }
uniform sampler3D outOfScope;     // error MissingPrecision "sampler3D"
precision lowp sampler3D;
uniform sampler3D inScope;
void main() {}
