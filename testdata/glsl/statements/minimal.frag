#version 100
// flags: minimal.conf
precision mediump float;
uniform float weights[8];
uniform int chosen;
void bump(inout int n) { n++; }
void main() {
    float sum = 0.0;
    for (int i = 0; i < 4; i += 1) {
        sum += weights[2 * i + 1];
        sum += weights[chosen];                 // error BadIndex "only constants and loop indexes"
        bump(i);                                // error BadAccess "cannot modify its index"
    }
    for (int i = chosen; i < 4; i++) { }        // error BadStatement "start by declaring"
    for (int i = 0; i < chosen; i++) { }        // error BadStatement "compares its index"
    for (int i = 1; i < 4; i *= 2) { }          // error BadStatement "step its index"
    while (sum < 1.0) { }                       // error BadStatement "'while' loops"
    do { } while (sum < 1.0);                   // error BadStatement "'do' loops"
}
