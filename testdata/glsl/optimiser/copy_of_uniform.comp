#version 450
// flags: -V -O
// A copy of read-only memory is not needed.
layout(binding = 0) buffer Data { int n; vec4 result; };
layout(push_constant) uniform Push { mat4 table; };

vec4 column(mat4 m, int i) { return m[i]; }

void main() { result = column(table, n & 3); }
// CHECK-NOT: OpVariable %_ptr_Function
