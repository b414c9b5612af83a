#version 450
// One triangle that covers the picture, whose corners are at -1 and 1 with y upwards.
layout(location = 0) out vec2 place;

void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    gl_Position = vec4(corner, 0.0, 1.0);
    place = vec2(corner.x, -corner.y);
}
