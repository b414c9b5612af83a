#version 450
layout(location = 4) in float kept;
layout(location = 5) in float dropped;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(kept);
    if (false) color *= dropped;
}
