#version 450
layout(location = 0) in vec4 before[];
layout(lines_adjacency, invocations = 2) in;
layout(location = 1) in vec4 after[];
layout(points, max_vertices = 1, stream = 1) out;
layout(location = 0) out vec4 color;
const int lengths[before.length() + after.length() + gl_in.length() == 12 ? 1 : -1] = {0};
void main() { color = before[3] + after[3]; }
// CHECK-DAG: OpExecutionMode %main InputLinesAdjacency
// CHECK-DAG: OpExecutionMode %main Invocations 2
// CHECK-DAG: OpExecutionMode %main OutputPoints
// CHECK-DAG: OpDecorate %color Stream 1
