#version 450
// twin: struct-forms.twin.comp
// One struct under two packings and in a local, with bools and both majornesses.
struct Item { bool live; mat2x3 basis; float weights[2]; bvec2 flags; };
layout(binding = 0, std140, row_major) uniform In { Item item; } src;
layout(binding = 1, std430) buffer Out { Item item; } dst;

void main() {
    Item copy = src.item;
    copy.live = !copy.live;
    dst.item = copy;
}
// CHECK-DAG: 1 RowMajor
// CHECK-DAG: 1 ColMajor
// CHECK-DAG: ArrayStride 16
// CHECK-DAG: ArrayStride 4
// CHECK-DAG: OpINotEqual %v2bool
