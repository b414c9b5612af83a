#version 450
#extension GL_EXT_multiview : require
void main() { gl_Position = vec4(gl_ViewIndex); }
// CHECK: OpCapability MultiView
// CHECK: OpExtension "SPV_KHR_multiview"
// CHECK: OpDecorate %gl_ViewIndex BuiltIn ViewIndex
