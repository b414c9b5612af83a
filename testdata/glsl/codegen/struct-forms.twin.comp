#version 450
layout(binding = 0, std140) uniform In { uint live; layout(row_major) mat2x3 basis; float weights[2]; uvec2 flags; } src;
layout(binding = 1, std430) buffer Out { uint live; mat2x3 basis; float weights[2]; uvec2 flags; } dst;

void main() {
    dst.live = src.live == 0u ? 1u : 0u;
    dst.basis = src.basis;
    dst.weights[0] = src.weights[0];
    dst.weights[1] = src.weights[1];
    dst.flags = min(src.flags, 1u);
}
// CHECK: OpStore
