float tint = 1;                                  // warning Ignored "declare it static"
groupshared int counter = 0;                     // warning Ignored "groupshared"
in float position;                               // error BadQualifier "for parameters"
static uniform float both;                       // error BadQualifier
[[vk::constant_id(0)]] const float2 pair = 1;    // error BadAttribute "scalar"
[[vk::constant_id(1)]] const float late = tint;  // error NotConstant
[[vk::nonsense]] static int odd;                 // error Unsupported
_Static_assert(1 > 2, "arithmetic");             // error UserMessage "arithmetic"

[numthreads(1, 1, 1)]
void main() {
    groupshared int local;                       // error BadQualifier "cannot be local"
    int twice;
    float twice;
    //    ^^^^^ error Redefinition
    struct Inner { int get() { return twice; } };   // error Undeclared "another function"
}
