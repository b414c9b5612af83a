#version 450
// flags:
struct Light { vec3 position; };
float open[];
void main() {
    Light light; vec2 v; float a[3]; int i;
    light.positon;
    //    ^ error NoMember "Light has no member 'positon'"
    // note "did you mean 'position'?"
    light.positon;
    ligth.position;
 // ^ error Undeclared
    // note "did you mean 'light'?"
    v.z;            // error NoMember "vec2 has no component 'z'"
    v.xg;           // error NoMember "mixes"
    v.xxxxx;        // error NoMember "more than 4"
    a.length;       // error NoMember "write length()"
    v.size();       // error NoMember
    i.length();     // error NoMember
    a[3];           // error BadIndex "out of range for float[3]"
    v[-1];          // error BadIndex "negative"
    a[1.0];         // error BadIndex "must be an integer"
    i[0];           // error BadIndex "cannot be indexed"
    open[7];
    open[i];        // error BadIndex "must be declared with a size"
    open.length();  // error BadIndex "must be declared with a size"
    (open, i);      // error BadOperand
    Light;          // this declares nothing
    i = Light;      // error WrongKind "is a type"
}
