#version 450
layout(std140, binding = 2) uniform Scene { float unused; mat3x2 warp; vec4 colors[8]; } scene;
layout(binding = 5) uniform sampler2DArrayShadow shadows;
out vec4 color;
void main() { color = scene.warp[0].xyxy * texture(shadows, vec4(0)); }
