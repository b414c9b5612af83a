// twin: ../../glsl/twins/intrinsics_atomics.comp
RWStructuredBuffer<int> n : register(u0);
RWTexture2D<uint> counts : register(u1);
RWByteAddressBuffer raw : register(u2);
groupshared uint tally;

void raise(inout int place, int to) { InterlockedMax(place, to); }

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
    tally = 0;
    GroupMemoryBarrierWithGroupSync();
    uint before;
    InterlockedAdd(tally, id.x, before);
    InterlockedMin(n[0], -3, n[1]);
    InterlockedCompareExchange(n[2], n[3], 7, n[4]);
    raise(n[5], 9);
    InterlockedExchange(counts[id.xy], before, before);
    raw.InterlockedOr(12, before);
}
