#version 450
// flags: -V -O
// An array that is indexed dynamically stays in memory, and a store to any element may be the one that is read.
layout(binding = 0) buffer Data { int n; int values[]; };

void main() {
    int list[4] = int[](1, 2, 3, 4);
    list[0] = 9;
    list[n & 3] = 7;
    values[0] = list[0];
    int unread[4];
    unread[n & 3] = 8;
}
// CHECK: OpStore {{.*}} %int_7
// CHECK-NEXT: OpLoad
// CHECK-NOT: %unread
