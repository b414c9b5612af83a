// twin: ../../glsl/twins/variables_statics.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

static int zero;
static int first = n[0].x;
static const int second = first * 2;
const int plain = 7;

int accumulate(int seed) {
    static int total = seed;
    return ++total;
}

namespace outer {
    static int x = 1;
    namespace inner { static int x = 2; int get() { return x + outer::x; } }
}
namespace alias = outer::inner;
using namespace alias;

[numthreads(1, 1, 1)]
void main() {
    n[0].x = 0;
    n[1] = int4(zero, first, second, plain);
    n[2].x = accumulate(n[0].y);
    n[2].y = accumulate(50);
    n[2].z = get();
}
