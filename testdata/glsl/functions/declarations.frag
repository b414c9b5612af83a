#version 450
// flags:
int f(int n);
int f(int other);
int f(int n) { return n; }
int f(int n) { return n; }      // error Redefinition "redefinition of 'int f(int)'"
float f(int n);                 // error Redefinition "only in its return type"
int f(inout int n);             // error Redefinition "other qualifiers on parameter 1"
float f;                        // error Redefinition
void g(int n) { int n; }        // error Redefinition
void h(int n = 1);              // error BadFunction "default value"
int main(int n) { return 0; }
// error BadFunction "must return void"
// error BadFunction "cannot have parameters"
void outer() { void inner(); }  // error BadFunction "at global scope"
