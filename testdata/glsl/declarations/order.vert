#version 330
// flags:
invariant flat centroid out highp int ordered;
out flat int late;
//  ^^^^ error BadQualifier "'flat' must come before 'out'"
layout(location = 0) layout(location = 1) in vec4 twice; // error Unavailable "more than one layout qualifier"
layout(location = 1 + 1) in vec4 sum;                    // error Unavailable "expressions as layout values"
layout(location = 3) out vec4 varyingLocation;           // error Unavailable "GL_ARB_separate_shader_objects"
flat varying float old;                                  // error BadQualifier "use 'out'"
void main() {}
