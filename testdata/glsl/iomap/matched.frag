#version 450
in vec4 tint;
in vec2 uv;
uniform sampler2D heights;
uniform sampler2D albedo;
out vec4 color;

void main() {
    color = tint * texture(albedo, uv) * texture(heights, uv);
}
