#version 450
// flags: -V -Os
// For size, a function that is called twice stays one, and one that is called once does not.
layout(binding = 0) buffer Data { int n; int values[]; };

void twice(int i) { values[i] = values[i + 1] * values[i + 2] + values[i + 3] * values[i + 4]; }
void once() { twice(0); twice(n & 3); }
void main() { once(); }
// CHECK: OpFunctionCall %void %twice
// CHECK: OpFunctionCall %void %twice
// CHECK-NOT: once
