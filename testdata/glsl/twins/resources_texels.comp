#version 450
layout(binding = 0, rgba32f) uniform image2D image;
layout(binding = 1, r8ui) uniform uimageBuffer bytes;

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID);
    imageStore(image, at, vec4(1, 1, imageLoad(image, at).zw));
    imageStore(image, at + 1, imageLoad(image, at + 1) / vec4(1, 1, 1, 2));
    imageStore(bytes, at.x, imageLoad(bytes, at.x) + 2);
    imageStore(bytes, at.x + 1, uvec4(5));
}
