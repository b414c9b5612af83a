#version 450
layout(location = 0) out vec4 color;
void main() {
    for (int i = 0; i < 4; i++)         // error Syntax "expected '{'"
        color[i] = 0.0;
        color.x += float(i);
    }
    color = 1;                          // error TypeMismatch
}
