#version 450
// flags:
flat flat out int repeated;                // error BadQualifier "'flat' is repeated"
smooth flat out vec4 twoKinds;             // error BadQualifier "'flat' cannot be combined with 'smooth'"
in uniform vec4 twoStorages;               // error BadQualifier "cannot be combined with 'in'"
const uniform float both = 1.0;            // error BadQualifier "cannot be combined with 'const'"
inout vec4 eitherWay;                      // error BadQualifier "only a parameter"
flat in vec4 vertexInput;                  // error BadQualifier "not allowed on a vertex shader input"
patch out vec4 notTessellation;            // error BadQualifier "'patch'"
centroid uniform vec4 notVarying;          // error BadQualifier "anything but an input or output"
shared float notCompute;                   // error BadQualifier "a vertex shader cannot declare 'shared'"
readonly uniform float notAnImage;         // error BadQualifier "anything but an image"
attribute vec4 removed;                    // error Unavailable "use 'in'"
buffer vec4 loose;                         // error BadDeclaration "must be a member of a block"
highp bool truth;                          // error BadQualifier "cannot have a precision"
out invariant flat highp int anyOrder;
struct S { uniform float f; };             // error BadQualifier "a member of a structure"

const int result() { return 1; }           // error BadQualifier "the result of a function"
void output1(const out float f) {}         // error BadQualifier "cannot be an output"
void output2(out sampler2D s) {}           // error BadQualifier "opaque"
void layouts(layout(location = 1) int i) {} // error BadLayout "a parameter"
void twice(void, int);                     // error BadDeclaration "must stand alone"
sampler2D handle();                        // error BadDeclaration "cannot return"
void bothWays(in out float f) { f += 1.0; }

void main() {
    uniform float local;                   // error BadQualifier "a local variable"
    sampler2D s;                           // error BadDeclaration "must be a uniform or a parameter"
    int gl_mine;                           // error ReservedName
    int a__b;                              // warning ReservedName
}
