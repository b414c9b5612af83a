#version 450
// flags: -V units_part.frag
// Two units share a block, an array whose length only the other implies, and a function.
layout(binding = 3) uniform Settings { float gain; } settings;
layout(location = 0) out vec4 color;
float weights[];
float weigh(float x);

void main() {
    weights[1] = settings.gain;
    color = vec4(weigh(2.0));
}
// CHECK: Binding 3
// CHECK: OpTypeArray %float %uint_6
