#version 450
// flags: --target-env vulkan1.1 -Od
#extension GL_QCOM_image_processing : require
// warning Unavailable "SPV_QCOM_image_processing, which is valid only from SPIR-V 1.4"
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler box;
layout(location = 0) out vec4 colour;

void main() { colour = textureBoxFilterQCOM(sampler2D(picture, box), vec2(0), vec2(2)); }
