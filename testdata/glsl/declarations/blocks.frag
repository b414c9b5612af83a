#version 450
// flags:
uniform Twice { int a; } first;
uniform Twice { int a; } second;                       // error Redefinition "already"
in Twice { float a; } otherInterface;
int Twice;                                             // error Redefinition
uniform Opaque { sampler2D s; };                       // error BadDeclaration "cannot be a member"
uniform Nested { struct S { int i; } n; };             // error BadDeclaration "inside a block"
uniform Mixed { in float f; };                         // error BadQualifier "cannot be 'in'"
uniform Unsized { int u; } unsized[];                  // error BadArrayLength "an array of blocks"
layout(std430) uniform Tight { int t; };               // error Unavailable "GL_EXT_scalar_block_layout"
uniform Shared { layout(offset = 4) int o; };          // error BadLayout "std140, std430 or scalar"
uniform Member { layout(std140) int m; };              // error BadLayout "'std140'"
layout(std140) uniform Offsets {
    vec4 v;
    layout(offset = 8) float inside;                   // error BadLayout "at least 16"
    layout(offset = 20) vec2 crooked;                  // error BadLayout "multiple of 8"
    layout(align = 12) float odd;                      // error BadLayout "power of 2"
};
void main() {
    uniform Local { int l; };                          // error BadDeclaration "global scope"
}
