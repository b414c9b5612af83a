#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_buffer_reference : require
layout(push_constant) uniform Push { uint start; };
layout(buffer_type) buffer Counter { uint count; };
layout(heap_offset = start) resourceheap Heap {
    uint step;
    layout(buffer_reference) buffer { uint value; } pointer;
    layout(descriptor_size = 64) Counter counters[];
} heap;
void main() { heap.counters[2].count += heap.step + heap.pointer.value; }
// CHECK: BuiltIn ResourceHeapEXT
// CHECK-DAG: ArrayStrideIdEXT %uint_64
// CHECK-DAG: OpBufferPointerEXT
