// twin: ../../glsl/twins/statements_control.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

[numthreads(1, 1, 1)]
void main() {
    int sum = 0;
    for (int i = 0; i < 5; i++) {
        if (i == 1) continue;
        sum += i;
    }
    n[0].x = sum + i;
    int left = 3;
    while (int now = left--) n[0].y += now;
    if (int odd = n[1].x & 1) n[0].z = odd; else n[0].z = odd - 1;
    switch (n[1].y & 3) {
    case 0: n[2].x = 1;
    case 1: n[2].y = 2; break;
    default: n[2].z = 3;
    }
    do n[0].w++; while (false);
}
