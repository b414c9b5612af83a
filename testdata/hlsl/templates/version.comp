// flags: --hlsl-version 2018
template <typename T> T id(T x) { return x; }     // error Unavailable "templates need HLSL 2021"
struct S {
    uint bits : 3;                                // error Unavailable "bit fields"
    int operator-() { return 0; }                 // error Unavailable "overloaded operators"
};

[numthreads(1, 1, 1)]
void main() {}
