#include "palette.glsl"

vec3 water(vec2 place) {
    return blue(0.5 + 0.5 * sin(20.0 * place.x));
}
