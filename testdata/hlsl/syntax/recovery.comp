// Each mistake gives one error, and what follows is still checked.
struct A { int a; }
//                ^ error Syntax "expected ';'"
struct B { int b c; float d; };       // error Syntax
float broken(int x, ) { return x; }   // error Syntax "expected a type"

void unclosed() {
    A a = {1};                        // error Syntax "expected '}'"

void statements() {
    int x = 1
    //      ^ error Syntax "expected ';'"
    int y = (x + ;                    // error Syntax "expected an expression"
    y = broken(x);
    if (x > ) { x = 1; } else { x = 2; }   // error Syntax
    for (int i = 0; i < ; i++) x++;   // error Syntax
    B b = {1, 2};
    b.c = 1;
    else x = 1;                       // error Syntax "without an 'if'"
    x = 08;                           // error BadLiteral
    x = z;                            // error Undeclared
}

[numthreads(1, 1, 1)]
void main() {}
