#version 450
// flags:
struct S { float x; int n; };
const mat3 grown = mat3(mat2(2.0));
const float lengths[][] = { { 1, 2, 3 }, float[](4, 5, 6) };
float holds[grown[2][2] == 1.0 && grown[1][1] == 2.0 && lengths.length() == 2 && lengths[1][2] == 6.0 ? 1 : -1];
float drops[ivec3(mat2(1, 2, 3, 4)) == ivec3(1, 2, 3) && int(vec2(7.9, 0)) == 7 && bvec2(0, 2).y ? 1 : -1];
void main() {
    vec4(1, 2, 3);              // error BadConstructor "needs 4 components, but the arguments have only 3"
    vec2(1, 2, 3);
    //         ^ error BadConstructor "too many arguments"
    vec2();                     // error BadConstructor
    mat2(mat2(1), 1);           // error BadConstructor "only argument"
    vec2(S(1, 2));              // error BadConstructor
    S(1.0);                     // error BadConstructor "S needs 2 values, not 1"
    S(1.0, 2.0);                // error TypeMismatch "from float to int"
    float[2](1, 2, 3);          // error BadConstructor
    vec3 v = { 1, 2 };          // error BadConstructor "vec3 needs 3 values"
    float f = { 1.0 };          // error BadConstructor "cannot be initialized by a list"
    int ragged[][] = { { 1 }, { 1, 2 } };   // error TypeMismatch
    vec2 null = { };            // error Unavailable "GL_EXT_null_initializer"
}
