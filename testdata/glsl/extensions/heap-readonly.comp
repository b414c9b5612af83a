#version 460
#extension GL_EXT_descriptor_heap : require
// flags: --target-env vulkan1.3
layout(descriptor_heap) readonly buffer Data { float value; } data[];
void main() {
    data[1].value = 1; // error BadAccess "readonly"
}
