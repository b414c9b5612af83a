#version 450
layout(quads) in;
void main() {}
// CHECK-DAG: SpacingEqual
// CHECK-DAG: VertexOrderCcw
