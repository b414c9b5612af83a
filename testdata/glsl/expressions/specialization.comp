#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const int n = 3;
const uint twice = uint(n) * 2u;
shared float cells[twice + 1u];
layout(binding = 0) buffer Out { int count; };
void main() { count = cells.length(); }
// CHECK: OpSpecConstantOp %uint IMul
// CHECK: OpSpecConstantOp %uint IAdd
