#version 310 es
layout(binding = 0) uniform lowp sampler2D color;
layout(location = 0) in highp vec2 p;
layout(location = 1) in mediump vec2 m;
layout(location = 0) out highp vec4 result;
void main() {
    result = texture(color, p);        // as the sampler is
    result.xy = min(p, m);             // as the highest argument is
    result.zw = min(m, 2.0);
    result.x = float(textureSize(color, 0).x); // always highp
}
