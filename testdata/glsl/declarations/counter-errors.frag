#version 450
// flags:
uniform atomic_uint unbound;                                 // error MissingLayout "binding"
layout(binding = 0, offset = 6) uniform atomic_uint crooked; // error BadLayout "multiple of 4"
layout(binding = 1) uniform atomic_uint far;                 // error BadLayout "gl_MaxAtomicCounterBindings"
layout(binding = 0, offset = 64) uniform atomic_uint open[]; // error BadArrayLength "atomic counters"
layout(binding = 79) uniform sampler2D last[2];              // error BadLayout "gl_MaxCombinedTextureImageUnits"
layout(binding = 0) uniform float plain;                     // error BadLayout "opaque uniform"
layout(set = 1) uniform sampler2D inSet;                     // error Unavailable "Vulkan"
void main() {}
