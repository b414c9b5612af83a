#version 450
layout(binding = 0) buffer Data { int n; int cells[8]; float picked; uint high, low; };
void main() {
    int cell = n++ & 7, compare = n++, data = n++;
    atomicCompSwap(cells[cell], compare, data);
    float x = float(n++), y = float(n++);
    picked = n++ > 4 ? y : x;
    uint factor = uint(n++);
    umulExtended(factor, 0x80000001u, high, low);
}
