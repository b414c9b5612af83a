#version 100
// flags:
attribute int whole;            // error BadDeclaration "an integer"
attribute vec4 many[2];         // error Unavailable "arrays as vertex inputs"
in vec4 modern;                 // error Unavailable "ESSL 3.00"
struct S { float a[2]; };
varying S record;               // error Unavailable "structures"
uniform float preset = 1.0;     // error Unavailable "initialisers of uniforms"
uniform float u;
float computed = u;             // error Unavailable "global initialisers"
float unsized[];                // error BadArrayLength
int a__b;                       // error ReservedName
S make();                       // error Unavailable "contains an array"
void main() {}
