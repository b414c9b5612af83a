#version 450
// flags:
out gl_PerVertex {
    vec4 gl_Position;
    float gl_ClipDistance[2];
    int gl_PointSize;                    // error BadRedeclaration "cannot be redeclared as int"
    float extra;                         // error BadRedeclaration "no member 'extra'"
};
out gl_PerVertex { vec4 gl_Position; };  // error BadRedeclaration "already been redeclared"
uniform float u;
out vec4 used;
invariant gl_Position;
invariant u;                             // error BadQualifier "not an output"
flat used;                               // error BadQualifier "only 'invariant' and 'precise'"
void main() {
    used = vec4(gl_ClipDistance.length());
    gl_CullDistance[0] = 1.0;            // error Undeclared "as this shader declares it"
}
invariant used;                          // error BadRedeclaration "before it is used"
