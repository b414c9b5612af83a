// twin: ../../glsl/twins/functions_lookup.comp
RWStructuredBuffer<int4> n : register(u1);

// Enough overloads, and enough names in one scope, to be looked up by hashing.
#define KIND(name, number) struct name { int a; }; int kind(name x) { return number; }
KIND(A, 1) KIND(B, 2) KIND(C, 3) KIND(D, 4) KIND(E, 5) KIND(F, 6) KIND(G, 7) KIND(H, 8) KIND(I, 9)
KIND(J, 10) KIND(K, 11) KIND(L, 12) KIND(M, 13) KIND(N, 14) KIND(O, 15) KIND(P, 16) KIND(Q, 17)
int kind(float x) { return 18; }

namespace one { int which(int x) { return 1; } typedef int2 Pair; }
namespace two { int which(float x) { return 2; } int later(int x = 5); }
using one::which;
using one::Pair;
using namespace two;

int two::later(int x) { return x; }
int digits()[2] { int result[2] = {3, 4}; return result; }

[numthreads(1, 1, 1)]
void main() {
    n[0] = int4(kind((A)0), kind((Q)0), kind(1), later());
    int abs = abs(n[1].x);
    Pair pair = Pair(which(1), ::which(1.0));
    n[2] = int4(pair, (n[3].x = 1, n[3].y = 2, abs), digits()[1]);
}
