#version 450
// Moves particles by one step. The blocks are those that are easy to pad wrongly by hand.
layout(local_size_x = 64) in;

struct Particle {
    vec3 position;
    float mass;
    vec3 velocity;
};

layout(binding = 0) uniform Field {
    mat3 spin;
    vec3 force;
    float dt;
    float drag[2];
};

layout(binding = 1) buffer Swarm {
    Particle particles[];
};

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i >= particles.length()) {
        return;
    }
    Particle p = particles[i];
    p.velocity = spin * p.velocity * drag[i % 2] + force / p.mass * dt;
    p.position += p.velocity * dt;
    particles[i] = p;
}
