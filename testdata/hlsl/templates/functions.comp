// twin: ../../glsl/twins/templates_functions.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

template <typename T> T larger(T a, T b);
template <typename T> int describe(T x) { return 1; }
template <typename T, int N> int describe(vector<T, N> v) { return 10 * N; }
template <> int describe<bool>(bool x) { return 2; }
int describe(uint x) { return 3; }

template <bool Holds, typename T> struct EnableIf {};
template <typename T> struct EnableIf<true, T> { typedef T type; };
template <typename T> typename EnableIf<sizeof(T) == 4, int>::type width(T x) { return 32; }
template <typename T> typename EnableIf<sizeof(T) != 4, int>::type width(T x) { return 0; }

template <typename T, int Capacity>
struct Stack {
    T items[Capacity];
    int size;
    void push(T item);
    template <typename U> U top() { return (U)items[size - 1]; }
    void neverCalled() { items[0].noSuchMember(); }
};

template <typename Item, int N> void Stack<Item, N>::push(Item item) { items[size++] = item; }

template <int N> float third(vector<float, N> v) {
    if (N > 2) return v[2];
    return -1;
}

template <typename T> T first(RWStructuredBuffer<T> buffer) { return buffer[0]; }

[numthreads(1, 1, 1)]
void main() {
    f[1] = larger(first(f), f[2]);
    f[3].x = larger(f[3].y, 1);
    f[4].xy = float2(third(f[5].xy), third(f[5]));
    n[0] = int4(describe(1.5), describe(f[0].xyz), describe(true), describe(1u));
    Stack<float, 4> stack = (Stack<float, 4>)0;
    stack.push(1);
    stack.push(2.5);
    n[1] = int4(stack.top<int>(), stack.size, width(1), width(f[0]));
}

template <typename U> U larger(U a, U b) { return select(a > b, a, b); }
