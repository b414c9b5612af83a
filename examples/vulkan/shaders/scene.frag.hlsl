// The twin of scene.frag.
struct Ball {
    float3 centre;
    float radius;
    float3 colour;

    // Returns the distance along a ray to the ball, or 0 if the ray misses it.
    float reach(float3 from, float3 ray) {
        float3 offset = centre - from;
        float along = dot(offset, ray);
        float inside = radius * radius - dot(offset, offset) + along * along;
        return inside > 0 ? along - sqrt(max(inside, 0)) : 0;
    }
};

cbuffer Scene : register(b0) {
    float3 sun;
    Ball balls[3];
};

static const float far = 1000;

float nearest(float3 from, float3 ray, out Ball which) {
    float best = far;
    which = balls[0];
    [unroll] for (int i = 0; i < 3; i++) {
        Ball ball = balls[i];
        float reach = ball.reach(from, ray);
        if (reach > 0.001 && reach < best) {
            best = reach;
            which = ball;
        }
    }
    return best;
}

float4 main(float2 place : TEXCOORD0) : SV_Target {
    float3 eye = float3(0, 1.5, 5);
    float3 ray = normalize(float3(place.x, place.y - 0.3, -1.8));
    float3 colour = lerp(float3(0.9, 0.9, 1), float3(0.2, 0.4, 0.9), saturate(ray.y * 3));
    Ball which;
    float reach = nearest(eye, ray, which);
    if (reach < far) {
        float3 normal = normalize(eye + ray * reach - which.centre);
        float shine = pow(max(dot(reflect(ray, normal), sun), 0), 40);
        colour = which.colour * (0.2 + 0.8 * max(dot(normal, sun), 0)) + shine;
    } else if (ray.y < 0) {
        float3 spot = eye - ray * eye.y / ray.y;
        float tile = 0.5 + 0.6 * frac((floor(spot.x) + floor(spot.z)) / 2);
        float light = nearest(spot, sun, which) < far ? 0.4 : 1;
        colour = lerp(colour, tile * light, exp(0.05 * min(spot.z, 0)));
    }
    return float4(colour, 1);
}
