#version 450
// flags: --target-env vulkan1.2
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { workgroupcoherent int a; volatile int b; int c; } data;
layout(binding = 1, r32i) uniform coherent iimage2D image;

void main() {
    data.a = data.b;
    data.c = imageLoad(image, ivec2(0)).x;
}
// CHECK: OpLoad %int {{.*}} Volatile|MakePointerVisible|NonPrivatePointer %uint_5
// CHECK: OpStore {{.*}} MakePointerAvailable|NonPrivatePointer %uint_2
// CHECK: OpImageRead {{.*}} MakeTexelVisible|NonPrivateTexel|SignExtend %uint_5
// CHECK-NOT: Coherent
