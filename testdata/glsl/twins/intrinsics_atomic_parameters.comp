#version 450
layout(local_size_x = 4) in;
layout(binding = 0) buffer Totals { uint totals[]; };

void main() { atomicAdd(totals[gl_LocalInvocationIndex], 2u); }
