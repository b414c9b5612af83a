template <int N> void endless() { endless<N + 1>(); }   // error LimitExceeded

[numthreads(1, 1, 1)]
void main() { endless<0>(); }
