#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_ray_tracing : require
layout(location = 0) callableDataEXT float data;
void main() {
    executeCallableEXT(0, 1);          // error BadArgument "location 1"
    reportIntersectionEXT(1.0, 0);     // error Unavailable "intersection stage"
    gl_ObjectToWorld3x4EXT[0].x = 1.0; // error BadAccess
}
