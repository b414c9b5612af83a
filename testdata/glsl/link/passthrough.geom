#version 450
#extension GL_NV_geometry_shader_passthrough : require
layout(lines) in;
layout(location = 0, passthrough) in vec4 color[];
void main() {}
// CHECK-DAG: OutputLineStrip
// CHECK-DAG: OutputVertices 2
