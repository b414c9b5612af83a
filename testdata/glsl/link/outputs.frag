#version 130
// flags: -l
out vec4 color;
void main() { // error BadStageInterface "cannot write to both"
    color = vec4(0);
    gl_FragColor = vec4(1);
}
