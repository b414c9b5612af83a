#version 450
// twin: evaluation-order.twin.comp
// A place is evaluated once, operands go from left to right, and ?:, && and || skip what they do not need.
layout(binding = 0) buffer Data { int i; int values[8]; int calls; } data;

int next() { return ++data.calls; }

void main() {
    int i = data.i & 3;
    data.values[i++] += 10;
    data.values[i] = i++ + i;
    data.calls += next();
    if (i > 3 && next() > 0) data.i = 1;
    if (i > 3 || next() > 0) data.i += 2;
    data.i += i == 2 ? next() : -next();
}
// CHECK: OpPhi %bool
// CHECK: OpPhi %bool
// CHECK: OpPhi %int
