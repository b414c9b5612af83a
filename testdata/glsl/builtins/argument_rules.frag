#version 450
layout(binding = 0) uniform sampler2D color;
layout(binding = 1, r32i) readonly uniform iimage2D source;
layout(binding = 2, rgba8i) writeonly uniform iimage2D target;
layout(binding = 3, rgba8i) uniform iimage2D wide;
layout(location = 0) in vec2 p;
void main() {
    int n = 0;
    ivec2 at = ivec2(p);
    vec2 copy = p;
    textureOffset(color, p, at);       // error NotConstant "offset"
    textureOffset(color, p, ivec2(8)); // error BadArgument "from -8 to 7"
    textureGatherOffset(color, p, at);
    textureGather(color, p, 4);        // error BadArgument "0, 1, 2 or 3"
    textureGather(color, p, n);        // error NotConstant
    imageStore(source, at, ivec4(0));  // error BadArgument "readonly"
    imageLoad(target, at);             // error BadArgument "writeonly"
    imageSize(target);
    imageAtomicAdd(wide, at, 1);       // error BadArgument "r32i"
    atomicAdd(n, 1);                   // error BadArgument "buffer block"
    interpolateAtCentroid(copy);       // error BadArgument "input"
    modf(p, p);                        // error BadAccess
    texture(color, 1.0);               // error NoOverload "texture(sampler2D, float)"
}
