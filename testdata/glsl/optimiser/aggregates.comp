#version 450
// flags: -V -O
// Structs and arrays are split into their parts, and those become values.
layout(binding = 0) buffer Data { int n; int values[]; };
struct Pair { ivec2 v; int list[3]; };
Pair global;

void swap(inout Pair p) { p.v = p.v.yx; p.list[1] = p.list[0]; }

void main() {
    Pair local = Pair(ivec2(n, 2), int[](n + 1, 0, 5));
    if (n > 0) swap(local);
    global = local;
    global.v.x += 3;
    values[0] = global.v.x + global.v.y + global.list[1] + global.list[2];
}
// CHECK: OpPhi
// CHECK-NOT: OpVariable %_ptr_Function
// CHECK-NOT: OpVariable %_ptr_Private
