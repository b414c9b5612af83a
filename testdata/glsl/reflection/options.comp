#version 450
// flags: -V -q --reflect-strict-array-suffix --reflect-basic-array-suffix --reflect-separate-buffers --reflect-all-block-variables
layout(local_size_x = 8) in;
struct Particle { vec3 position; float history[2]; };
layout(binding = 0) buffer Particles { uint count; Particle all[]; } particles;
layout(binding = 1) uniform Forces { vec4 wind[2][3]; } forces[2];
void main() { particles.all[gl_GlobalInvocationID.x].position = forces[0].wind[1][0].xyz; }
// CHECK: Forces.wind[0][0]: offset 0, type 8b52, size 3, index 0, binding -1, stages 0, arrayStride 16, topLevelArrayStride 48
// CHECK: Forces.wind[1][0]: offset 48, type 8b52, size 3, index 0, binding -1, stages 32,
// CHECK: Forces[1]: offset -1, type ffffffff, size 96, index 1, binding 1
// CHECK: Buffer variable reflection:
// CHECK: Particles.all[0].position: offset 16, type 8b51, size 1, index 0, binding -1, stages 32, topLevelArrayStride 32
// CHECK: Particles.all[0].history[0]: offset 28, type 1406, size 2, index 0, binding -1, stages 0, arrayStride 4,
// CHECK: Particles: offset -1, type ffffffff, size 48, index 0, binding 0, stages 32, numMembers 3
// CHECK: Local size X: 8
