#version 450
#extension GL_EXT_shared_memory_block : require
// flags: --target-env vulkan1.2
layout(local_size_x = 1) in;
shared Words { uint words[4]; };
shared Floats { float floats[4]; };
shared int loose; // error BadStageInterface "outside blocks"
void main() {}
