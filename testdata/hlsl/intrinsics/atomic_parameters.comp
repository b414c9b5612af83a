// The target of an atomic operation is the caller's memory, however many calls it has been passed through.
// twin: ../../glsl/twins/intrinsics_atomic_parameters.comp
RWStructuredBuffer<uint> totals;

template<typename T> void add(inout T total, T n) { InterlockedAdd(total, n); }
void count(inout uint total) { add(total, 2u); }

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) { count(totals[i]); }
