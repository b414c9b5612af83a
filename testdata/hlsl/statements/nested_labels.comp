// twin: ../../glsl/twins/statements_nested_labels.comp
RWStructuredBuffer<int> values;

[numthreads(1, 1, 1)]
void main() {
    int n = 0;
    switch (values[0] & 3) {
    case 0: {
        int step = 2;
        n += step;
        { case 1: n += 10; break; }
    }
    default: n = 7;
    }
    values[1] = n + firstbithigh(0x80000000);
}
