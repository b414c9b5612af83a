#version 450
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    vec4 x = f[0], y = f[1];
    ivec4 exponent;
    f[2] = mix(x, y, 0.25) + clamp(x, 0, 1) + 1 / y + log(abs(x)) / log(10.0) + (x * y + 2);
    f[3] = x - 0.75 * trunc(x / 0.75);
    f[4] = x - trunc(x);
    f[5] = trunc(x) + roundEven(y) + x * 8;
    f[6] = frexp(x, exponent);
    f[7] = exponent;
    f[8] = sin(y) - cos(y) + atan(x, y);
    f[9] = vec4(1, max(x.x, 0), x.x < 0 || x.y < 0 ? 0 : x.y * x.y, 1) + vec4(1, x.y * y.y, x.z, y.w);
    f[10] = vec4(cross(x.xyz, y.xyz), dot(x, vec4(2)));
    n[0] = ivec4(sign(x)) + max(n[1], -1) + ivec4(min(uvec4(n[2]), 7u)) + clamp(n[3], -2, 2);
    n[4] = ivec4(x != vec4(0), all(bvec4(n[1])), !isinf(x.x) && !isnan(x.x), n[1].x * n[2].x + n[1].y * n[2].y);
    n[5] = mix(ivec4(3), n[1], greaterThan(min(x, y), vec4(0)));
}
