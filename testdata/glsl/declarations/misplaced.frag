#version 450
layout(location = 0) readonly in vec2 uv;                // error BadQualifier "anything but an image"
layout(binding = 0) coherent uniform sampler2D map;      // error BadQualifier "anything but an image"
layout(binding = 1) uniform Data { flat float scale; };  // error BadQualifier "anything but an input or output"
patch vec4 tint;                                         // error BadQualifier "anything but an input or output"
void main() {}
