#version 450
// flags: -V --lto lto.frag
layout(location = 4) out float kept;
layout(location = 5) out float dropped;
void main() { kept = 1.0; dropped = 2.0; }
// CHECK: OpDecorate %kept Location 4
// CHECK-NOT: Location 5
