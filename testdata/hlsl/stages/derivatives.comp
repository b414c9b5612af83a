// flags: --target-env vulkan1.2
// CHECK: OpExecutionMode %main DerivativeGroupQuads
// CHECK: OpDPdx
RWTexture2D<float> slopes;

[numthreads(8, 8, 1)]
void main(uint2 at : SV_DispatchThreadID) { slopes[at] = ddx(slopes[at]); }
