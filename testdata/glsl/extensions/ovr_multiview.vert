#version 310 es
#extension GL_OVR_multiview : require
layout(num_views = 2) in;
layout(binding = 0) uniform Views { mat4 transform[2]; };
layout(location = 0) in vec4 position;
void main() { gl_Position = transform[gl_ViewID_OVR] * position; }
// CHECK: OpCapability MultiView
// CHECK: OpDecorate %gl_ViewID_OVR BuiltIn ViewIndex
