#version 450
// flags: -V --amb --stb 10 --stb 50 1 --ssb frag 20 --ssb vert 99 --sub 30 --sbb 40 --scsb 60 --sib 70 --rsb frag 3
layout(binding = 1) uniform texture2D explicitTexture;
uniform texture2D automaticTexture;
layout(set = 1, binding = 2) uniform texture2D inSetOne;
uniform sampler linear;
uniform sampler2D combined;
layout(rgba8) uniform image2D canvas;
uniform Constants { vec2 uv; } constants;
buffer Storage { vec4 value; } storage;

void main() {
    storage.value = texture(sampler2D(automaticTexture, linear), constants.uv) + texture(combined, constants.uv);
    imageStore(canvas, ivec2(0), storage.value);
}

// CHECK-DAG: OpDecorate %explicitTexture Binding 11
// CHECK-DAG: OpDecorate %automaticTexture Binding 10
// CHECK-DAG: OpDecorate %automaticTexture DescriptorSet 3
// CHECK-DAG: OpDecorate %inSetOne Binding 52
// CHECK-DAG: OpDecorate %inSetOne DescriptorSet 1
// CHECK-DAG: OpDecorate %linear Binding 20
// CHECK-DAG: OpDecorate %constants Binding 30
// CHECK-DAG: OpDecorate %storage Binding 40
// CHECK-DAG: OpDecorate %combined Binding 60
// CHECK-DAG: OpDecorate %canvas Binding 70
