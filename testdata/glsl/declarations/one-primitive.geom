#version 150
// flags:
layout(points, points) in; // error Unavailable "repeating the input primitive"
layout(lines, points) in;  // error LayoutConflict "input primitive"
void main() {}
