// twin: ../../glsl/twins/intrinsics_waves.comp
// flags: --target-env vulkan1.1
RWStructuredBuffer<int4> n : register(u0);

[numthreads(32, 1, 1)]
void main() {
    int4 x = n[0];
    n[1] = WaveActiveSum(x) + WaveActiveMin(x) + int4(WaveActiveMax(uint4(x))) + WaveActiveBitXor(x);
    n[2] = WavePrefixSum(x) + WavePrefixProduct(x) + WaveReadLaneFirst(x) + WaveReadLaneAt(x, 3);
    n[3] = QuadReadAcrossX(x) - QuadReadAcrossDiagonal(x) + QuadReadLaneAt(x, 2);
    n[4] = WaveActiveBallot(x.x > 0);
    n[5] = int4(WaveActiveCountBits(x.y), WavePrefixCountBits(x.y), WaveGetLaneIndex(), WaveGetLaneCount());
    n[6] = int4(WaveIsFirstLane(), WaveActiveAnyTrue(x.z), WaveActiveAllEqual(x.xy));
}
