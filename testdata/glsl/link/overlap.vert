#version 450
// flags:
layout(location = 0) out vec2 a;
layout(location = 0, component = 2) out vec2 b;
layout(location = 0, component = 1) out float c;    // error Overlap "'c' overlaps 'a' at location 0"
layout(location = 1) out dvec3 wide;
layout(location = 2, component = 2) out double fits;
layout(location = 3) out float real;
layout(location = 3, component = 1) out int whole;  // error Overlap "same kind and width"
layout(location = 4) out Block { mat2 m; vec4 v; };
layout(location = 6) out vec4 d;                    // error Overlap "'d' overlaps 'v'"
layout(location = 0) uniform vec4 u[3];
layout(location = 2) uniform float w;               // error Overlap
layout(binding = 0, offset = 0) uniform atomic_uint first[2];
layout(binding = 0, offset = 4) uniform atomic_uint second; // error Overlap "at offset 4"
layout(xfb_buffer = 1, xfb_stride = 16, xfb_offset = 0) out vec3 p;
layout(xfb_buffer = 1, xfb_offset = 8) out float q; // error Overlap "transform feedback offset 8"
layout(xfb_buffer = 1, xfb_offset = 12) out vec2 r; // error BadStageInterface "beyond its stride of 16"
void main() {}
