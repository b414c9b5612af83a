#version 450
// flags: -V -O -gV
// Debug information follows variables into values and functions into their callers.
layout(binding = 0) buffer Data { int n; int values[]; };
struct Pair { int a, b; };

int square(int x) { return x * x; }

void main() {
    Pair p;
    p.a = square(n);
    p.b = n;
    values[0] = p.a - p.b;
}
// CHECK: DebugInlinedAt
// CHECK: DebugValue
// CHECK: OpIMul
// CHECK-NOT: OpFunctionCall
// CHECK-NOT: OpVariable %_ptr_Function
