#version 450
// flags: -V --target-env vulkan1.2
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer B { volatile uint flag; uint count; };
void main() {
    count = flag;
    atomicStore(count, 1u, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
}
// CHECK: OpMemoryModel Logical Vulkan
// CHECK: OpLoad {{.*}}Volatile
// CHECK-NOT: Coherent
