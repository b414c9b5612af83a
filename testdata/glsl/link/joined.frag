#version 450
layout(location = 0) in vec3 narrow;
layout(location = 1) in vec2 position; // warning InterfaceMismatch "'cell', the output at its location, has type ivec2"
layout(location = 2) in vec2 coordinate;
layout(location = 3) flat in int unread;
layout(location = 0) out vec4 color;
void main() { color = vec4(narrow, position.x + coordinate.y); }
