#version 450
layout(local_size_x = 8) in;
const uint invocations = gl_WorkGroupSize.x * gl_WorkGroupSize.y;
layout(local_size_z = 1) in;
layout(local_size_y = 2) in;    // error BadLayout "before gl_WorkGroupSize is used"
layout(local_size_x_id = 0) in; // error BadLayout "before gl_WorkGroupSize is used"
const int units = gl_MaxImageUnits;
layout(constant_id = 1) gl_MaxImageUnits; // warning BadLayout "are not specialized"
void main() { }
