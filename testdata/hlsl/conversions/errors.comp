struct S { float a, b; };

[numthreads(1, 1, 1)]
void main() {
    float3 v = 1;
    float4 wide = v;
    //            ^ error TypeMismatch "cannot convert float3 to float4"
    float2 narrow = v;
    //              ^ warning Truncation
    S s = 0;
    //    ^ error TypeMismatch
    // note "a cast, (S), would allow it"
    v = (float3)s;                 // error TypeMismatch "cannot cast S to float3"
    v = float3(1, 2);              // error BadConstructor "float3 has 3 components, but the arguments have 2"
    S t = {v};                     // error BadConstructor "too many components"
    S u = {1};                     // warning BadConstructor "the rest are zero"
    float2 pairs[] = {v};          // error BadConstructor "whole number"
    float3x3 m = (float3x3)float2x2(1, 2, 3, 4);   // warning BadConstructor "identity"
    v = v * (float2x2)m;
    //  ^ error BadOperand "shapes differ"
    // note "mul()"
}
