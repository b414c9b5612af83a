// flags: --target-env vulkan1.2
struct Node;
struct Node { float4 value; vk::BufferPointer<Node> next; };
struct Roots { vk::BufferPointer<Node> head; uint64_t address; };
[[vk::push_constant]] Roots roots;

// CHECK-DAG: OpMemoryModel PhysicalStorageBuffer64
// CHECK-DAG: OpConvertUToPtr
// CHECK-DAG: OpLoad %v4float {{.*}} Aligned 16
// CHECK-DAG: OpStore {{.*}} Aligned 4
[numthreads(1, 1, 1)]
void main() {
    roots.head.Get().next.Get().value = vk::RawBufferLoad<float4>(roots.address, 16);
    vk::RawBufferStore(roots.address + 16, 7u);
}
