// twin: ../../glsl/twins/structs_methods.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

struct Counter {
    int total() { return count * step; }
    void add(int k) { count += k; ++calls; }
    int scaled(int k);
    static int square(int k) { return k * k; }
    int count;
    static const int step = 3;
    static int calls;
};

int Counter::calls = 100;
int Counter::scaled(int count) { return this.count * count; }

struct Labelled : Counter {
    int label;
    int total() { return Counter::total() + label; }
};

int countOf(Counter c) { return c.count; }
void reset(inout Counter c) { c.count = -1; }
Counter make(int k) { Counter c = {k}; return c; }

[numthreads(1, 1, 1)]
void main() {
    Labelled l = {n[0].x, n[0].y};
    l.add(2);
    n[1] = int4(l.total(), l.Counter::total(), countOf(l), l.scaled(5));
    reset(l);
    make(1).add(1);
    n[2] = int4(l.count, l.label, Counter::calls, Counter::square(make(2).total()));
}
