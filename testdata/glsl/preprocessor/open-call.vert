#version 450
#define TWICE(x) (2 * (x))
#if TWICE(1 // error BadMacro "no closing parenthesis"
#endif
#if 1 +     // error BadDirective "expected an expression"
#endif
void main() {}
