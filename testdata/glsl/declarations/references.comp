#version 450
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; };
layout(buffer_reference) buffer Node { int again; };                      // error Redefinition
layout(buffer_reference, buffer_reference_align = 6) buffer Odd { int i; };   // error BadLayout "power of 2"
layout(buffer_reference, buffer_reference_align = 4) buffer Wide { double d; }; // error BadLayout "at least 8"
layout(binding = 0, buffer_reference_align = 4) buffer Plain { int j; };  // error BadLayout "together with"
layout(buffer_reference) uniform Constant { int k; };                     // error BadLayout "on a buffer block"
void main() { Constant c; }
