#version 130
// flags: -l
out vec4 color;
void main() {
    color = vec4(0);
    gl_FragColor = vec4(1); // error BadStageInterface "cannot write to both"
}
