#version 450
// flags: -V structs_part.comp
// Each unit has its own declaration of the struct, and values pass between them in every way.
layout(local_size_x = 4) in;
struct Pair { float a; vec2 b[2]; };
layout(binding = 0) buffer Data { Pair stored; float result; };
Pair current;
Pair table[];
Pair swap(Pair p, out Pair old[2]);

void main() {
    Pair old[2];
    current = swap(stored, old);
    table[0] = current;
    stored = table[1];
    result = old[1].a + current.a;
}
// CHECK: LocalSize 4 1 1
