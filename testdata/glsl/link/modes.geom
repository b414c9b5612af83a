#version 450
// flags: -V modes_part.geom
// The layouts, and so the length of the input, come from the other unit.
layout(location = 0) in vec4 corner[];
void main() {
    gl_Position = corner[1];
    EmitVertex();
}
// CHECK-DAG: InputLinesAdjacency
// CHECK-DAG: OutputVertices 2
// CHECK-DAG: Invocations 1
// CHECK-DAG: OpTypeArray %v4float %uint_4
