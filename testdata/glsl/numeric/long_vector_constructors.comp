#version 450
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
layout(local_size_x = 1) in;
struct Sample { vector<float, 5> bands[2]; };
layout(binding = 0) buffer B { vector<float, 5> v; mat3 m; vec4 head; Sample a, b; bool same; };
const vector<int, 5> sizes = vector<int, 5>(1, ivec2(2, 3), 4, 5);
shared float table[sizes[2]];
void main() {
    vector<int, 1> one = vector<int, 1>(head);
    m = mat3(v, head);
    head = vec4(one, v);
    same = a == b;
    table[2] = table.length();
}
// CHECK-DAG: OpConvertSToF
// CHECK-DAG: OpAll
