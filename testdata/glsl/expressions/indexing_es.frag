#version 310 es
// flags:
precision mediump float;
uniform sampler2D images[2];
uniform U { vec4 v; } blocks[2];
out vec4 colors[2];
flat in int i;
void main() {
    colors[0] = texture(images[i], vec2(0));    // error Unavailable "gpu_shader5"
    colors[1] = blocks[i].v;                    // error Unavailable
    colors[i] = vec4(0);                        // error Unavailable
}
