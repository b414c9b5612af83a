#version 450
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
#extension GL_EXT_bfloat16 : require
#extension GL_NV_cooperative_vector : require
struct Weight { bfloat16_t value; };
struct Layer { coopvecNV<float, 5> outputs[2]; };
void main() {
    Weight w;
    Layer l;
    vector<float, 1> one;
    w == w;     // error BadOperand
    l != l;     // error BadOperand
    vec4(one);  // error BadConstructor "needs 4 components"
}
