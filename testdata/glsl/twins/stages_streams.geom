#version 450
layout(lines, invocations = 3) in;
layout(points, max_vertices = 2) out;
layout(location = 0) in float sizes[];
layout(location = 0) out float size;
layout(location = 1, stream = 1) out uint primitive;

void main() {
    gl_Position = gl_in[1].gl_Position;
    size = sizes[1];
    EmitStreamVertex(0);
    primitive = gl_PrimitiveIDIn;
    EmitStreamVertex(1);
    EndStreamPrimitive(1);
}
