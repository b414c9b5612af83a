#version 450
#extension GL_EXT_buffer_reference : require
// The struct is needed again while its own type is being made, and must still be one type.
layout(buffer_reference) buffer Node;
struct Link { Node next; };
layout(binding = 0) buffer Root { Link link; } root;
layout(buffer_reference) buffer Node { Link link; };

void main() { root.link.next.link = root.link; }
// CHECK: OpTypeForwardPointer
// CHECK-NOT: %Link_0
