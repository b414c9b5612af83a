#version 450
struct Pair { float a; vec2 b[2]; };
layout(binding = 0) buffer Data { Pair stored; float result; };
Pair current = Pair(1.0, vec2[](vec2(2), vec2(3)));
Pair table[3];

Pair swap(Pair p, out Pair old[2]) {
    old = Pair[](current, stored);
    Pair copy[3] = table;
    table = Pair[](p, copy[0], p);
    return p.a > 0.0 ? p : current;
}
