#version 450
// flags:
layout(depth_greater) out float gl_FragDepth;
layout(depth_less) out float gl_FragDepth;       // error BadRedeclaration "same layout qualifiers"
out vec4 gl_FragCoord;                           // error BadRedeclaration "as 'in'"
in vec3 gl_FragCoord;                            // error BadRedeclaration "cannot be redeclared as vec3"
in bool gl_FrontFacing;                          // error BadRedeclaration "cannot be redeclared"
flat in vec4 gl_Color;                           // error Unavailable "compatibility"
layout(origin_upper_left) in vec4 position;      // error BadLayout "on gl_FragCoord"
float depth() { return gl_FragCoord.z; }
layout(origin_upper_left) in vec4 gl_FragCoord;  // error BadRedeclaration "before it is used"
void main() {}
