template <typename T, int N> struct Box { T items[N]; };
template <typename T> T same(T a, T b) { return a.missing; }
//                                                ^^^^^^^ error NoMember
template <int N> static const int circular = circular<N>;   // error BadTemplate "in terms of itself"
struct Plain {};
template <> int nothing<int>(int x) { return x; }   // error BadTemplate "no template"

[numthreads(1, 1, 1)]
void main() {
    Box<float> a;                  // error BadTemplate "needs a template argument for 'N'"
    Box<1, 2> b;                   // error BadTemplate "must be a type"
    Box<int, int> c;               // error BadTemplate "must be a value"
    Box<int, 1, 2> d;              // error BadTemplate "takes 2"
    Plain<int> e;                  // error BadTemplate "not a template"
    same(1u, 2.0f);                // error NoOverload
    same(1, 2);
    same(1.0, 2.0);
    circular<1>;
}
