#version 450
// flags: -V --target-env vulkan1.3
#extension GL_ARM_tensors : require
layout(local_size_x = 1) in;
layout(binding = 0) uniform tensorARM<int, 2> grid;
void main() {
    int pair[2];
    tensorReadARM(grid, uint[](0, tensorSizeARM(grid, 1)), pair, gl_TensorOperandsOutOfBoundsValueARM, -1);
    tensorWriteARM(grid, uint[](1, 0), pair[1]);
}
// CHECK: OpTensorQuerySizeARM
// CHECK: OpTensorReadARM {{.*}} OutOfBoundsValueARM
// CHECK: OpTensorWriteARM
