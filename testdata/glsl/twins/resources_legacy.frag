#version 450
layout(binding = 0) uniform sampler2D color;
layout(location = 0) in vec4 p;
layout(location = 1) out vec4 result;

void main() {
    result = texture(color, p.xy) + textureLod(color, p.xy, p.w) + texture(color, p.xy / p.w) + 1 / gl_FragCoord.w;
}
