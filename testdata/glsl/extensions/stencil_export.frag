#version 450
#extension GL_ARB_shader_stencil_export : require
void main() { gl_FragStencilRefARB = 7; }
// CHECK: OpCapability StencilExportEXT
// CHECK: OpExtension "SPV_EXT_shader_stencil_export"
// CHECK: StencilRefReplacingEXT
// CHECK: BuiltIn FragStencilRefEXT
