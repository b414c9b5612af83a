#version 450
// flags:
uniform sampler2D image;
void main() {
    vec2 v2; vec3 v3; mat2x3 m23; mat3 m3; int i; uint u; bool b; float f; double d;
    v3 = m23 * v2;
    v2 = v3 * m23;
    m23 = m3 * m23;
    v3 *= m3;
    u = u + i;
    d = f * i;
    i <<= u;
    v2 + v3;
    // ^ error BadOperand "operator '+' cannot be applied to vec2 and vec3"
    m23 * v3;       // error BadOperand
    m3 + v3;        // error BadOperand
    f % f;          // error BadOperand
    i << ivec2(1);  // error BadOperand
    v2 < v2;        // error BadOperand
    b + b;          // error BadOperand
    i && b;         // error BadOperand
    !i;             // error BadOperand "takes a bool"
    ~f;             // error BadOperand
    -b;             // error BadOperand
    image == image; // error BadOperand
    i += f;         // error TypeMismatch "cannot assign float to int"
    f *= v2;        // error TypeMismatch
    b ? v2 : v3;    // error TypeMismatch "different types"
    i ? f : f;      // error TypeMismatch "a condition must be a bool"
    b ? image : image;  // error BadOperand "opaque"
}
