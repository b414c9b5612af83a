// CHECK: OpExecutionMode %main PixelInterlockOrderedEXT
// CHECK: OpDecorate %layers Coherent
// CHECK: OpBeginInvocationInterlockEXT
// CHECK-NEXT: OpLoad
// CHECK: OpEndInvocationInterlockEXT
RasterizerOrderedTexture2D<uint> layers;

void main(float4 at : SV_Position) { layers[at.xy]++; }
