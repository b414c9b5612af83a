#version 450
#extension GL_GOOGLE_include_directive : require
#include "palette.glsl"

layout(location = 0) in vec2 place;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(blue(place.y), 1.0);
}
