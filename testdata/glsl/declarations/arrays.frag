#version 450
// flags:
uniform int n;
float variable[n];          // error BadArrayLength "known at compile time"
float real[2.0];            // error BadArrayLength "not float"
float empty[0];             // error BadArrayLength "must be positive"
float huge[0x80000000u];    // error BadArrayLength "too large"
float inner[2][];           // error BadArrayLength "but the outermost"
void nothing[2];            // error BadDeclaration "void"
struct S { float a[]; };    // error BadArrayLength "a member of a structure"
struct T { int a; float a; }; // error Redefinition "duplicate member"
void parameter(float a[]);  // error BadArrayLength "a parameter"

float grown[];
float early() { return grown[4]; }
float grown[4];             // error BadArrayLength "element 4 has already been used"
float changed[];
int changed[2];             // error BadRedeclaration "an array of int"
float sized[2];
float sized[2];             // error Redefinition

float[2] mixed[3];
float inferred[][] = {{1.0, 2.0}, {3.0, 4.0}, {5.0, 6.0}};
void main() { mixed = inferred; }
