#version 450
in vec4 tint; // warning SlotMismatch
in vec2 uv; // warning SlotMismatch
uniform sampler2D heights; // warning SlotMismatch
uniform sampler2D albedo;
out vec4 color;

void main() {
    color = tint * texture(albedo, uv) * texture(heights, uv);
}
