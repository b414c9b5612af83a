#version 310 es
#extension GL_EXT_YUV_target : require
precision highp float;
layout(location = 0) out ivec3 result;
void main() {
    // Red is (63, 102, 240) by BT.709, and comes back as red.
    const vec3 yuv = rgb_2_yuv(vec3(1, 0, 0), itu_709);
    result = ivec3(round(yuv * 255.0)) + 1000 * ivec3(round(yuv_2_rgb(yuv, itu_709) * 100.0));
}
// CHECK: OpConstantComposite %v3int %int_100063 %int_102 %int_240
