#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer N { int n[]; };
layout(binding = 1, r32ui) uniform uimage2D counts;
layout(binding = 2) buffer Raw { uint raw[]; };
shared uint tally;

void main() {
    tally = 0;
    barrier();
    uint before = atomicAdd(tally, gl_GlobalInvocationID.x);
    n[1] = atomicMin(n[0], -3);
    n[4] = atomicCompSwap(n[2], n[3], 7);
    atomicMax(n[5], 9);
    before = imageAtomicExchange(counts, ivec2(gl_GlobalInvocationID.xy), before);
    atomicOr(raw[3], before);
}
