#version 450
// flags:
int none() { }                  // error BadFunction "has no return statement"
int bare() { return; }          // error TypeMismatch "must return int"
void some() { return 1; }       // error TypeMismatch "is void"
int real() { return 1.0; }      // error TypeMismatch "the returned value"
void main() {
    int n;
    break;                      // error BadStatement
    discard;                    // error BadStatement "only in fragment shaders"
    if (n) { }                  // error TypeMismatch
    while (bool more = n < 3) { n++; }
    while (int k = n) { }       // error TypeMismatch
    for (int i = 0; i < 2; i++) { int i; }  // error Redefinition
    do { int n; } while (n < 0);
    case 1: ;                   // error BadStatement
    switch (1.0) { }            // error TypeMismatch
    switch (n) {
        n++;                    // error BadStatement "before its first label"
    case 1:
    case 2 - 1:                 // error BadStatement "duplicate case 1"
    case n:                     // error NotConstant
    case 3u:
        continue;               // error BadStatement
    default:
        if (true) { case 4: ; } // error BadStatement
    default:                    // error BadStatement "duplicate default"
        break;
    }
}
