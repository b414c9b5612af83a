#version 100
// flags:
precision mediump float;
const float last = (1.0, 2.0);
void hides(float x) { float x = 1.0; }
float sin(int n) { return 0.0; }
float cos(float x) { return x; }    // error Redefinition
void twice();
void twice();                       // error Redefinition "more than one prototype"
void main() {
    float a[2], b[2];
    float f = 1;                    // error TypeMismatch "from int to float"
    a[0] = 1.0f;                    // error Unavailable
    int i = 5 % 2;                  // error Unavailable "requires ESSL 3.00"
    a = b;                          // error Unavailable "arrays as values"
    a[0].x;                         // error Unavailable
    a[1] = sin(1) + sin(1.0);
}
