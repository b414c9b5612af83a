// flags: --amb
// What the entry point does not use takes no place in the module, but keeps its location.
// CHECK-DAG: OpDecorate %i_second Location 1
// CHECK-DAG: OpDecorate {{%last\w*}} Binding 1
// CHECK-NOT: %i_first
// CHECK-NOT: InstanceIndex
// CHECK-NOT: OpDecorate %idle
// CHECK-NOT: _count Binding
struct Input { float4 first : FIRST; float4 second : SECOND; uint instance : SV_InstanceID; };
Texture2D idle;
RWStructuredBuffer<float4> passed;
StructuredBuffer<float4> last;

float4 front(RWStructuredBuffer<float4> from) { return from[0]; }

float4 main(Input i) : SV_Position { return i.second + front(passed) + last[0]; }
