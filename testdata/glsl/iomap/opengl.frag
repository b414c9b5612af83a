#version 450
// flags: -G --aml --amb --uniform-base 10 -uchosen:40
// In OpenGL, uniforms have locations, and each element of an array has a binding.
uniform mat4 transform;
uniform float weights[3];
uniform float chosen;
uniform sampler2D layers[2];
uniform sampler2D mask;
out vec4 color;

void main() {
    color = transform * texture(layers[1], vec2(chosen)) * texture(mask, vec2(weights[0]));
}

// CHECK-DAG: OpDecorate %transform Location 10
// CHECK-DAG: OpDecorate %weights Location 11
// CHECK-DAG: OpDecorate %chosen Location 40
// CHECK-DAG: OpDecorate %layers Location 14
// CHECK-DAG: OpDecorate %mask Location 16
// CHECK-DAG: OpDecorate %mask Binding 2
