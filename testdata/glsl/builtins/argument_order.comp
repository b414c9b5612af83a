#version 450
// twin: argument_order.twin.comp
// SPIR-V takes these arguments in another order than GLSL evaluates them in.
layout(binding = 0) buffer Data { int n; int cells[8]; float picked; uint high, low; };
void main() {
    atomicCompSwap(cells[n++ & 7], n++, n++);
    picked = mix(float(n++), float(n++), n++ > 4);
    umulExtended(uint(n++), 0x80000001u, high, low);
}
