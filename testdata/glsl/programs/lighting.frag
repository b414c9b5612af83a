#version 450

struct Light {
    vec3 position;
    float radius;
    vec3 color;
    int kind;
};

layout(set = 0, binding = 0) uniform Scene {
    mat4 shadowMatrix;
    vec3 eye;
    int lightCount;
    Light lights[8];
} scene;
layout(set = 1, binding = 0) uniform sampler2D albedoMap;
layout(set = 1, binding = 1) uniform sampler2DShadow shadowMap;
layout(push_constant) uniform Material { float roughness; float metallic; } material;

layout(location = 0) in vec3 worldPosition;
layout(location = 1) in vec3 worldNormal;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec4 color;

const float pi = 3.14159265;
const vec2 taps[4] = { vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.0) };

float distribution(float cosine, float roughness)
{
    float alpha = roughness * roughness;
    float d = cosine * cosine * (alpha * alpha - 1.0) + 1.0;
    return alpha * alpha / (pi * d * d);
}

vec3 fresnel(float cosine, vec3 base)
{
    return base + (1.0 - base) * pow(clamp(1.0 - cosine, 0.0, 1.0), 5.0);
}

float shadow(vec3 position)
{
    vec4 projected = scene.shadowMatrix * vec4(position, 1.0);
    projected.xyz /= projected.w;
    vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
    float lit = 0.0;
    for (int i = 0; i < taps.length(); i++) {
        lit += texture(shadowMap, vec3(projected.xy + taps[i] * texel, projected.z));
    }
    return lit / float(taps.length());
}

void incidence(Light light, out vec3 direction, out float strength)
{
    direction = light.position - worldPosition;
    switch (light.kind) {
    case 0:
        strength = shadow(worldPosition);
        break;
    case 1:
        strength = max(1.0 - length(direction) / light.radius, 0.0);
        break;
    default:
        strength = 0.0;
    }
    direction = normalize(direction);
}

void main()
{
    vec4 albedo = texture(albedoMap, uv);
    if (albedo.a < 0.5)
        discard;
    vec3 normal = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
    vec3 view = normalize(scene.eye - worldPosition);
    vec3 total = 0.03 * albedo.rgb;
    for (int i = 0; i < scene.lightCount; ++i) {
        vec3 direction;
        float strength;
        incidence(scene.lights[i], direction, strength);
        if (strength <= 0.0 || dot(normal, direction) < 0.0) {
            continue;
        } else {
            vec3 between = normalize(view + direction);
            vec3 reflected = fresnel(dot(between, view), mix(vec3(0.04), albedo.rgb, material.metallic));
            float peak = distribution(max(dot(normal, between), 0.0), material.roughness);
            total += (albedo.rgb / pi + peak * reflected) * scene.lights[i].color * strength;
        }
    }
    color = vec4(total / (total + 1.0), albedo.a);
}

// CHECK: OpImageSampleDrefImplicitLod
