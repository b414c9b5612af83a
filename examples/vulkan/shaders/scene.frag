#version 450
// Ray-traces glazed balls, which cast shadows on a floor of tiles.
struct Ball {
    vec3 centre;
    float radius;
    vec3 colour;
};

layout(binding = 0) uniform Scene {
    vec3 sun;
    Ball balls[3];
};

layout(location = 0) in vec2 place;
layout(location = 0) out vec4 pixel;

const float far = 1000.0;

// Returns the distance to the nearest ball along a ray, or far.
float nearest(vec3 from, vec3 ray, out int which) {
    float best = far;
    which = 0;
    for (int i = 0; i < 3; i++) {
        vec3 offset = balls[i].centre - from;
        float along = dot(offset, ray);
        float inside = balls[i].radius * balls[i].radius - dot(offset, offset) + along * along;
        float reach = along - sqrt(max(inside, 0.0));
        if (inside > 0.0 && reach > 0.001 && reach < best) {
            best = reach;
            which = i;
        }
    }
    return best;
}

void main() {
    vec3 eye = vec3(0.0, 1.5, 5.0);
    vec3 ray = normalize(vec3(place.x, place.y - 0.3, -1.8));
    vec3 colour = mix(vec3(0.9, 0.9, 1.0), vec3(0.2, 0.4, 0.9), clamp(ray.y * 3.0, 0.0, 1.0));
    int which;
    float reach = nearest(eye, ray, which);
    if (reach < far) {
        vec3 normal = normalize(eye + ray * reach - balls[which].centre);
        float shine = pow(max(dot(reflect(ray, normal), sun), 0.0), 40.0);
        colour = balls[which].colour * (0.2 + 0.8 * max(dot(normal, sun), 0.0)) + shine;
    } else if (ray.y < 0.0) {
        vec3 spot = eye - ray * eye.y / ray.y;
        float tile = 0.5 + 0.6 * fract((floor(spot.x) + floor(spot.z)) / 2.0);
        float light = nearest(spot, sun, which) < far ? 0.4 : 1.0;
        colour = mix(colour, vec3(tile * light), exp(0.05 * min(spot.z, 0.0)));
    }
    pixel = vec4(colour, 1.0);
}
