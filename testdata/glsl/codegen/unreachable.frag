#version 450
layout(location = 0) flat in int n;
layout(location = 0) out int result;

int sign3(int x) {
    if (x < 0) return -1;
    else if (x > 0) return 1;
    else return 0;
    result = 77;
}

void main() {
    for (;;) { break; }
    do { result = 1; break; } while (n > 0);
    switch (n) {
    case 0: return;
        int late;
    case 1: late = 2; result = late;
    default: result += sign3(n);
    }
    while (true) { discard; }
}
// CHECK: OpKill
// CHECK: OpUnreachable
// CHECK-NOT: %int_77
