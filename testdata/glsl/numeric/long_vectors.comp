#version 450
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer B { vector<float, 6> v; vector<int, 6> n; vec3 head; };
void main() {
    vector<float, 3> ordinary = head;
    v = max(v * 2 + n, vector<float, 6>(ordinary, head));
    head = vec3(v) * float(v.length());
}
// CHECK: OpCapability LongVectorEXT
// CHECK: OpConvertSToF
// CHECK: FMax
