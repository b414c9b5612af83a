#version 450
#extension GL_ARB_fragment_shader_interlock : require
// flags: -V interlock-ordering.frag
void main() {
    beginInvocationInterlockARB();
    endInvocationInterlockARB();
}
// CHECK: SampleInterlockUnorderedEXT
// CHECK-NOT: PixelInterlock
