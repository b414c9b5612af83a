#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Out { int result; };
struct S { int n; };
void main() {
    S[2] pair = S[](S(1), S(2));
    {
        S S = pair[1], T = S;           // from here on S is a variable
        result = S.n + T.n;
    }
    S after = S(3);
    result += after.n;
}
// CHECK: OpIAdd
