// The twin of step.comp.
struct Particle {
    float3 position;
    float mass;
    float3 velocity;
};

cbuffer Field : register(b0) {
    float3x3 spin;
    float3 force;
    float dt;
    float drag[2];
};

RWStructuredBuffer<Particle> particles : register(u1);

[numthreads(64, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
    uint count, stride;
    particles.GetDimensions(count, stride);
    if (id.x >= count) {
        return;
    }
    Particle p = particles[id.x];
    p.velocity = mul(spin, p.velocity) * drag[id.x % 2] + force / p.mass * dt;
    p.position += p.velocity * dt;
    particles[id.x] = p;
}
