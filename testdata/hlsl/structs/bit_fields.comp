// twin: ../../glsl/twins/structs_bit_fields.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

struct Packed {
    uint a : 4;
    uint b : 8;
    uint c : 20;
    int d : 5;
    int : 3;
    int e : 24;
};

struct Switches { uint level : 2; bool on : 1; };

[numthreads(1, 1, 1)]
void main() {
    Packed p = (Packed)0;
    p.a = n[0].x;
    p.b = 255;
    p.b += 3;
    p.c--;
    p.d = n[0].y;
    p.e = -2;
    n[1] = int4(p.a, p.b++, p.d, p.e);
    n[2].xy = (int2)p;
    Packed q = (Packed)n[3].xy;
    n[4].xy = int2(q.b, q.e);
    Switches s = {7, n[5].x};
    n[6].xy = int2((uint)s, s.level = 6);
}
