#version 450
layout(binding = 0) buffer Data { float x; int i; float results[2]; };
void main() {
    results[0] = x;
    results[1] = x;
    i++;
}
