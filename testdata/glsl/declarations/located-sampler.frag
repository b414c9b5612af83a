#version 450
layout(location = 3, binding = 1) uniform sampler2D map; // warning Ignored "no location in Vulkan"
layout(location = 0) out vec4 color;
void main() { color = texture(map, vec2(0)); }
// CHECK-NOT: Location 3
