template <int N> struct Endless { static const int value = Endless<N + 1>::value; };   // error LimitExceeded

[numthreads(1, 1, 1)]
void main() { Endless<0> e; }
