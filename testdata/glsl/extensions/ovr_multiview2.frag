#version 310 es
#extension GL_OVR_multiview2 : require
layout(location = 0) out highp uint view;
void main() { view = gl_ViewID_OVR; }
// CHECK-DAG: OpDecorate %gl_ViewID_OVR BuiltIn ViewIndex
// CHECK-DAG: OpDecorate %gl_ViewID_OVR Flat
