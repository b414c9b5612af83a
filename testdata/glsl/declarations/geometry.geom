#version 450
// flags:
in vec4 early[];
in vec4 sized[2];
in vec4 other[3];                  // error BadArrayLength "the length of the other arrays is 2"
in vec4 single;                    // error BadDeclaration "must be an array"
layout(triangle_strip) in;         // error BadLayout "layout(...) out;"
layout(lines) out;                 // error BadLayout "not an output primitive"
layout(points, triangle_strip, max_vertices = 3) out;
layout(line_strip) out;            // error LayoutConflict "output primitive"
layout(max_vertices = 257) out;    // error BadLayout "from 0 to 256"
layout(stream = 1) out Block { layout(stream = 2) vec4 v; }; // error LayoutConflict "same 'stream'"
void main() {}
