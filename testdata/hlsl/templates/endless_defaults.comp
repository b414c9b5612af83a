template <int N, typename Next> struct Endless;
template <int N, typename Next = Endless<N + 1> > struct Endless {};   // error LimitExceeded

[numthreads(1, 1, 1)]
void main() { Endless<0> e; }
