#version 460
#extension GL_EXT_shader_tile_image : require
layout(location = 0) tileImageEXT highp iattachmentEXT ids[2];
layout(location = 1) tileImageEXT highp attachmentEXT normal; // error Overlap "at location 1"
layout(location = 0) out vec4 color;                          // error Overlap "holds float"
layout(binding = 0, input_attachment_index = 0) uniform subpassInput earlier; // error BadStageInterface "both"
void main() {}
