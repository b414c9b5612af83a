#version 450
layout(location = 0 out vec4 color;     // error Syntax "expected ',' or ')'"

struct Ray {
    vec3 origin                         // error Syntax "expected ';'"
    vec3 direction;
}                                       // error Syntax "expected ';'"

float halve(float x float y) {          // error Syntax "found the keyword 'float'"
    return x + y;
}

void operands(Ray ray) {
    float a = 1.0 + ;                   // error Syntax "expected an expression"
    a = max(a, ray.direction.x;         // error Syntax
    if (a > 0.0 {                       // error Syntax "expected ')'"
        a = halve(a, a);
    } else {
        a = true;                       // error TypeMismatch
    }
    for (int i = 0 i < 4; i++)          // error Syntax
        a += float(i);
    float = 2.0;                        // error Syntax "expected a name"
    a *= whatThatWasToDeclare;
    a *= unknown;                       // error Undeclared
    a *= unknown;
    else a = 0.0;                       // error Syntax "'else' has no 'if'"
}

void unclosed(bool b) {
    if (b) {
        color.x = 1.0;                  // error Syntax "expected '}'"
    color.y = 1.0;
}

main() {                                // error Syntax "has no return type"
    color = 1;                          // error TypeMismatch
}

layout(binding = 0) unifrom Scene { float scale; };     // error Syntax "did you mean 'uniform'?"
float scaled(float x) {
    retrun x * scale;                   // error Syntax "did you mean 'return'?"
}
