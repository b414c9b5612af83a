#version 450
layout(binding = 0) buffer Data { int i; int values[8]; int calls; } data;

void main() {
    int i = data.i & 3;
    data.values[i] = data.values[i] + 10;
    data.values[i + 1] = 2 * i + 3;
    int calls = 2 * (data.calls + 1), total = data.i;
    if (i > 1) {
        calls = calls + 1;
        if (calls > 0) total = 1;
        total = total + 2;
    } else {
        calls = calls + 1;
        if (calls > 0) total = total + 2;
    }
    calls = calls + 1;
    if (i == 0) total = total + calls; else total = total - calls;
    data.calls = calls;
    data.i = total;
}
// CHECK-NOT: OpPhi
