// Resources in statics, structs, parameters and results are traced back to their declarations.
Texture2D first : register(t0), second : register(t1);
SamplerState linear_ : register(s2);
struct Material { Texture2D map; SamplerState filter; float gain; };
static Material chosen;

Material pick(bool other) {
    Material m;
    m.filter = linear_;
    m.gain = 2;
    if (other) { m.map = second; return m; }
    m.map = first;
    return m;
}

float4 shade(float2 uv) { return chosen.map.Sample(chosen.filter, uv) * chosen.gain; }

float4 main(float2 uv : UV) : SV_Target {
    chosen = pick(true);
    return shade(uv);
}
// CHECK: OpLoad {{.*}} %second
// CHECK-NOT: %first
// CHECK-NOT: OpVariable %_ptr_Private
