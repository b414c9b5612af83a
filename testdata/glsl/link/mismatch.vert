#version 450
// flags: -l mismatch_part.vert
struct Light { vec3 color; };
uniform Light light;
//            ^ note "the other declaration"
uniform float scale;
uniform Block { int a; int b; };
layout(location = 1) out vec4 position;
flat out int index;
const int count = 3;
float table[2];
float shared_name;
float seed = scale; // error DeclarationMismatch "must be constant"

float twice() { return 1.0; }
void main() {}
