// An unsuffixed literal takes the type of what it meets, and is computed at full width until then.
template <typename A, typename B> struct Same { static const bool value = false; };
template <typename A> struct Same<A, A> { static const bool value = true; };

_Static_assert(sizeof(1) == 4 && sizeof(1.0) == 4 && sizeof(1.0l) == 8 && sizeof(1ll) == 8, "sizes");
_Static_assert(sizeof(0x100000000) == 8, "too wide for 32 bits");
_Static_assert(sizeof(float16_t(1) * 2.0) == 2 && sizeof(float16_t(1) * 2.0f) == 4, "a literal yields");
_Static_assert(double(0.1) == 0.1l && double(0.1f) != 0.1l, "a literal is not rounded to float first");
_Static_assert((uint64_t)(1 << 40) == 1099511627776, "literals are shifted in 64 bits");
_Static_assert(float(0xFFFFFFFF) > 0 && int(0xFFFFFFFF) == -1, "large literals");
_Static_assert(1 / 2 == 0 && 1 / 2.0 == 0.5 && -7 % 3 == -1 && -7.5 % 2 == -1.5, "division");
_Static_assert(0b101 == 5 && 017 == 15 && 'A' == 65 && '\n' == 10, "spellings");
_Static_assert((2.xxx).z == 2 && (0.5.rr).y == 0.5 && 1.#INF > 1e38, "swizzles and infinity");

_Static_assert(Same<vector<float, 3>, float3>::value && Same<vector, float4>::value, "vector");
_Static_assert(Same<matrix<int, 2, 3>, int2x3>::value && Same<matrix, float4x4>::value, "matrix");
_Static_assert(Same<unsigned int, uint>::value && Same<dword, uint32_t>::value && Same<float64_t2, double2>::value, "aliases");
_Static_assert(!Same<float1, float>::value && !Same<half, float>::value && !Same<float1x2, float2>::value, "distinct");

[numthreads(1, 1, 1)]
void main() {}
