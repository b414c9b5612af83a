#version 450
float missing(int);
float neverCalled();
float odd(float x);
float even(float x) { return odd(x); }
//                           ^ error Recursion "odd calls even calls odd"
float odd(float x) { return even(x); }
float dead() { return neverCalled(); }

void main() {
    gl_Position = vec4(missing(1) + missing(2));
    //                 ^ error MissingDefinition "'missing(int)'"
}
