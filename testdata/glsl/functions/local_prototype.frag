#version 450
layout(location = 0) out float result;
void main() {
    float later();              // warning BadFunction "at global scope"
    result = later();
}
float later() { return 1.0; }
// CHECK: OpFunctionCall
