#version 310 es
layout(binding = 0) uniform lowp sampler2D color;
layout(location = 0) in highp vec2 p;
layout(location = 1) in mediump vec2 m;
layout(location = 0) out highp vec4 result;
void main() { result = texture(color, p) + vec4(min(p, m), intBitsToFloat(textureSize(color, 0))); }
// CHECK: OpDecorate %m RelaxedPrecision
// CHECK-NOT: OpDecorate %result RelaxedPrecision
