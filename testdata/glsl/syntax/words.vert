#version 120
// flags:
float flat = 1.0, layout = flat;        // not keywords yet
float class;                            // error ReservedName "'class' is a reserved word"
uint count;                             // error Unavailable "requires GLSL 1.30"
float while = 2.0;                      // error Syntax "cannot be used as a name"
void main() {
    gl_Position = vec4(layout, class, float(count), (float)1);  // error Unavailable "GL_NV_explicit_typecast"
}
