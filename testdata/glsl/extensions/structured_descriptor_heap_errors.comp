#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_structured_descriptor_heap : require
uint variable;
layout(buffer_type) buffer Counter { uint count; };
layout(buffer_type) buffer Named { uint n; } named;          // error BadDeclaration "has no instance"
Counter loose;                                               // error BadDeclaration "resourceheap block"
layout(heap_offset = variable) resourceheap A { uint a; };   // error BadLayout "read-only"
resourceheap B { sampler misplaced; uint b; };               // error BadDeclaration "cannot hold sampler"
samplerheap C { Counter counter; };                          // error BadDeclaration "cannot hold Counter"
void main() { b = 1u; }                                      // error BadAccess "descriptor heap"
