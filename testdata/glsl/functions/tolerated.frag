#version 330
layout(location = 0) out float result;
void main() {
    float later();              // warning BadFunction "at global scope"
    result = later();
}
float later() { return 1; }     // warning Unavailable "a returned value"
// CHECK: OpFunctionCall
