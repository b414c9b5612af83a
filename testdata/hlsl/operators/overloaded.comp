// twin: ../../glsl/twins/operators_overloaded.comp
RWStructuredBuffer<float4> f : register(u0);
RWStructuredBuffer<int4> n : register(u1);

struct Complex {
    float re, im;
    Complex operator*(Complex o) { Complex r = {re * o.re - im * o.im, re * o.im + im * o.re}; return r; }
    Complex operator-() { Complex r = {-re, -im}; return r; }
    bool operator<(Complex o) { return re < o.re; }
    float operator[](int i) { return i == 0 ? re : im; }
    float operator()(float a, float b) { return a * re + b * im; }
    void operator+=(float x) { re += x; }
};

Complex operator+(float x, Complex z) { z += x; return z; }

[numthreads(1, 1, 1)]
void main() {
    Complex a = {f[0].xy}, b = {f[0].zw};
    Complex c = 2 + -(a * b);
    f[1] = float4(c[0], c[1], a < b, a(2, 3));
}
