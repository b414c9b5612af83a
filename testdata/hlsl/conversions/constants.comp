static const float3x3 m = {1, 2, 3, 4, 5, 6, 7, 8, 9};
_Static_assert(m[1][2] == 6 && m._m20 == 7 && m._12 == 2, "rows come first");
_Static_assert(all(m._11_22_33 == float3(1, 5, 9)) && all(m._m12_m10 == float2(6, 4)), "swizzles");
_Static_assert(all((float4)(float2x2)m == float4(1, 2, 4, 5)), "the top left corner is kept");
_Static_assert(all((float3)(float3x1)m == float3(1, 4, 7)) && all((float2)(float1x2)m == float2(1, 2)), "one line");
_Static_assert((float)m == 1 && ((int2x2)3.9)[1][0] == 3, "scalars");
_Static_assert(((float2x2)float4(1, 2, 3, 4))._21 == 3, "a vector fills rows");
_Static_assert(true + true == 2 && -true == -1 && (bool)0.5 && (uint)-1 == 0xFFFFFFFFu, "components");

struct Inner { int a; float2 b; };
struct Outer { Inner inner[2]; bool c; };
static const Outer o = {float3(1.5, 2, 3), {4, {5}}, int2(6, 7)};
_Static_assert(o.inner[0].a == 1 && o.inner[0].b.y == 3 && o.inner[1].a == 4 && o.inner[1].b.y == 6 && o.c, "lists");
_Static_assert(((Outer)2).inner[1].b.x == 2 && all((int4)o == int4(1, 2, 3, 4)), "casts");
static const float2 pairs[] = {m, 10};
_Static_assert(sizeof(pairs) == 40 && all(pairs[4] == float2(9, 10)), "the length follows from the components");
_Static_assert(((float[4])pairs)[3] == 4, "arrays");

[numthreads(1, 1, 1)]
void main() {}
