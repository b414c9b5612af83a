#version 450
#extension GL_EXT_fragment_shader_barycentric : require
layout(location = 0) centroid noperspective in vec4 color;
layout(location = 1) pervertexEXT in float corner[3];
layout(location = 2) out vec4 result;
layout(depth_greater) out float gl_FragDepth;

void main() {
    if (color.x < 0 || color.y < 0) discard;
    result = interpolateAtSample(color, 1) + interpolateAtOffset(color, vec2(0.25, -0.0625)).x;
    gl_FragDepth = corner[2] * gl_BaryCoordEXT.z + corner[0];
    gl_SampleMask[0] = gl_FrontFacing ? gl_SampleMaskIn[0] : 1;
}
