#version 450
// flags: -l -q linked.frag
layout(std140, binding = 2) uniform Scene { float unused; mat3x2 warp; vec4 colors[8]; } scene;
in vec3 position;
void main() { gl_Position = scene.colors[2] + position.xyzz; }
// CHECK: Scene.colors: offset 64, type 8b52, size 3, index 0, binding -1, stages 17, arrayStride 16, topLevelArrayStride 16
// CHECK-DAG: Scene.warp: offset 16, type 8b67, size 1, index 0, binding -1, stages 16
// CHECK-DAG: shadows: offset -1, type 8dc4, size 1, index -1, binding 5, stages 16
// CHECK: Scene: offset -1, type ffffffff, size 192, index 0, binding 2, stages 17, numMembers 3
// CHECK: position: offset 0, type 8b51, size 1, index 0, binding -1, stages 1
// CHECK: color: offset 0, type 8b52, size 1, index 0, binding -1, stages 16
// CHECK-NOT: unused
