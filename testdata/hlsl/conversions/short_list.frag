static const float3 greys[2] = {0.25, 0.75}; // warning BadConstructor "each fills an element"
float3 main() : SV_Target { return greys[1]; }
// CHECK: OpConstantComposite %v3float %float_0_75 %float_0_75 %float_0_75
