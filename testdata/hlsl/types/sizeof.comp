struct Padded { float16_t a; double b; int c; };
struct Derived : Padded { float d; };
struct Bits { uint a : 3; uint b : 29; uint c : 1; };
enum Wide : uint64_t { wide };

_Static_assert(sizeof(bool) == 4 && sizeof(float3) == 12 && sizeof(half2x3) == 24, "numbers");
_Static_assert(sizeof(Padded) == 24 && sizeof(Derived) == 32 && sizeof(Padded[2]) == 48, "structs");
_Static_assert(sizeof(Bits) == 8 && sizeof(Wide) == 8 && sizeof wide == 8, "bit fields and enumerations");

[numthreads(1, 1, 1)]
void main() {}
