#version 450
#extension GL_ARB_fragment_shader_interlock : require
void helper() { beginInvocationInterlockARB(); } // error BadStatement "only from the entry point"
void main() {
    if (gl_FrontFacing) endInvocationInterlockARB(); // error BadStatement "flow control"
}
