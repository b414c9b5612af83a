enum class Mode { off };
enum Plain : float { zero };
//           ^^^^^ error BadDeclaration "integer type"
struct Later;
struct Loop { Loop inner; };
//                 ^^^^^ error BadDeclaration "cannot contain itself"

[numthreads(1, 1, 1)]
void main() {
    flaot3 a;
//  ^^^^^^ error Undeclared "unknown type 'flaot3'"
    // note "did you mean 'float3'?"
    vec4 b = a;
//  ^^^^ error Undeclared
    // note "HLSL spells it 'float4'"
    vector<float, 5> c;       // error OutOfRange "from 1 to 4"
    vector<float2, 2> d;      // error BadTemplate "scalar type"
    unsigned float e;         // error BadQualifier
    int f = Mode::off;        // error TypeMismatch "cannot convert Mode to int"
    Plain g = 1;              // error TypeMismatch
    Later h;                  // error BadDeclaration "not defined"
    float i[0];               // error OutOfRange
    float j[f];               // error NotConstant
    float k[];                // error BadArrayLength
    float l[2][] = {1, 2};    // error BadArrayLength "only the first"
    void m;                   // error BadDeclaration
    float n[65536][65536];    // error LimitExceeded
    f = float;                // error WrongKind "is a type"
}
