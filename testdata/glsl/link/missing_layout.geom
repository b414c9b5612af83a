#version 450
layout(points) in;
layout(points) out;
void main() {} // error BadStageInterface "max_vertices"
