#version 450
// flags:
layout(vertices = 3) out;
void main() {
    bool first = gl_InvocationID == 0;
    first ? 1 : (barrier(), 2);     // error BadStatement "inside flow control"
    first && (barrier(), true);     // error BadStatement "inside flow control"
    (barrier(), true) || first;
}
