#version 450
// flags:
layout(xfb_stride = 32) out;
layout(xfb_stride = 48) out;                      // error LayoutConflict "stride of transform feedback buffer 0"
layout(xfb_buffer = 4) out;                       // error BadLayout "too large"
layout(xfb_offset = 0) out;                       // error BadLayout "output variable, block or member"
layout(xfb_offset = 4) out double crooked;        // error BadLayout "multiple of 8"
layout(xfb_offset = 16) out float open[];         // error BadLayout "without a length"
out Block { layout(xfb_buffer = 1) vec4 v; };     // error LayoutConflict "same 'xfb_buffer'"
void main() {}
