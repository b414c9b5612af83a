#version 400
// flags:
subroutine float Curve(float x);
subroutine(Curve) float square(float x) { return x * x; }
subroutine(Curve) float wrong(int x) { return 0.0; }    // error TypeMismatch "does not match the subroutine type"
subroutine(square) float other(float x) { return x; }   // error WrongKind
float square(int x);                                    // error Redefinition "cannot be overloaded"
subroutine uniform Curve curve, curves[2];
out float result;
void main() {
    result = curve(1) + curves[1](2.0) + square(3.0);
    result = curves(1.0);                               // error WrongKind
    result = curve;                                     // error WrongKind
}
