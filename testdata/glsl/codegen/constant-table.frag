#version 450
// A constant that is indexed at run time is put in memory once, however often it is used.
layout(location = 0) flat in int i;
layout(location = 0) out float result;
const float table[2][3] = {{1, 2, 3}, {4, 5, 6}};

void main() { result = table[i][2] + table[1 - i][i]; }
// CHECK: OpVariable {{.*}} Private
// CHECK-NEXT: {{OpType|OpConstant|OpFunction|Output|Input}}
// CHECK-NOT: OpVariable {{.*}} Function
