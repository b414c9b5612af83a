#version 450
// flags:
out vec4 wrong[3];
layout(vertices = 4) out;      // error BadArrayLength "'wrong' has length 3"
layout(vertices = 5) out;      // error LayoutConflict "vertices"
in vec4 short1[4];             // error BadArrayLength "gl_MaxPatchVertices is 32"
patch out vec4 perPatch;
patch in vec4 notHere[];       // error BadQualifier "'patch'"
flat patch out vec4 notFlat;   // error BadQualifier "'flat'"
void main() {}
