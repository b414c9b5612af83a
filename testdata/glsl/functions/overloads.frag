#version 450
// flags:
bool pick(float x);
ivec2 pick(double x);
void mixed(float a, double b);
void mixed(double a, float b);
void fill(out int n);
vec2 min(vec2 a, bool b);
void load(image2D image);
layout(rgba8) readonly uniform image2D source;
void main() {
    bool exact = pick(1.0), nearer = pick(1);
    ivec2 wide = pick(1.0lf);
    float f;
    fill(f);
    vec2 both = min(min(vec2(0), vec2(1)), true);
    mixed(1, 1);
 // ^ error AmbiguousCall "mixed(int, int) matches several overloads"
    pick(true);         // error NoOverload "no overload matches pick(bool)"
    fill();             // error NoOverload "takes 1 argument, not 0"
    fill(exact);        // error NoOverload "argument 1 of 'fill' must be int, not bool"
    fill(1);            // error BadAccess
    load(source);       // error BadArgument "'source' is readonly"
    f(1);               // error WrongKind "is a variable, not a function"
    f = pick;           // error WrongKind "is a function"
    fil(f);             // error Undeclared "undeclared function"
}
