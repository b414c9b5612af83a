#version 450
// A function gets an instance for each type of image that it is passed.
layout(binding = 0, rgba8) uniform writeonly image2D small;
layout(binding = 1, rgba32f) uniform writeonly image2D large[2];

void clear(writeonly image2D image) { imageStore(image, ivec2(0), vec4(0)); }

void main() {
    clear(small);
    clear(large[0]);
    clear(large[1]);
}
// CHECK: OpFunctionCall %void %clear %small
// CHECK: OpFunctionCall %void %clear_0
// CHECK: OpFunctionCall %void %clear_0
// CHECK-NOT: %clear_1
