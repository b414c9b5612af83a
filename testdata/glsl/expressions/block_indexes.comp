#version 320 es
// flags:
layout(local_size_x = 1) in;
layout(binding = 0) uniform Choice { int n; } choices[2];
layout(binding = 0) buffer Total { int n; } totals[2];
void main() {
    int i = choices[0].n;
    totals[1].n = choices[i].n;
    totals[i].n = 0; // error Unavailable "array of buffer blocks"
}
