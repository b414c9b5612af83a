template <int N> struct Factorial { static const int value = N * Factorial<N - 1>::value; };
template <> struct Factorial<0> { static const int value = 1; };
_Static_assert(Factorial<5>::value == 120, "recursion ends at a specialisation");

template <typename T> struct Shape { static const int size = 1; };
template <typename T, int N> struct Shape<vector<T, N>> { static const int size = N; };
template <int N> struct Shape<vector<bool, N>> { static const int size = -N; };
template <typename T, int N> struct Shape<T[N]> { static const int size = N * Shape<T>::size; };
_Static_assert(Shape<float>::size == 1 && Shape<int3>::size == 3 && Shape<bool2>::size == -2, "the most specific wins");
_Static_assert(Shape<float2[5]>::size == 10, "arrays");

template <typename T, int N = 2> struct Box { typedef T Element; T items[N]; };
template <typename T> using Nested = Box<Box<T>, (4 > 3) + 2>;
_Static_assert(sizeof(Nested<double>) == 48 && sizeof(Nested<int>::Element) == 8, "defaults and aliases");

template <typename T> static const uint bits = 8 * sizeof(T);
_Static_assert(bits<uint64_t> == 64, "variables");

template <typename T> struct Twice { T first, second; };
template <template <typename> class Wrapper> struct Apply { Wrapper<Wrapper<int>> value; };
_Static_assert(sizeof(Apply<Twice>) == 16, "templates as arguments");

[numthreads(1, 1, 1)]
void main() {}
