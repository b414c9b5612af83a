// An array of resources that is passed by value is indexed where it is.
Texture2D maps[4] : register(t0);

float4 fetch(Texture2D list[4], uint i) {
    Texture2D copy[4] = list;
    return copy[NonUniformResourceIndex(i)].Load(0);
}

float4 main(uint i : INDEX) : SV_Target { return fetch(maps, i); }
// CHECK: OpCapability SampledImageArrayNonUniformIndexing
// CHECK-NOT: %copy
