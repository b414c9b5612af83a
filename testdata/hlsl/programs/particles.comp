// CHECK: LocalSize 64 1 1
// CHECK: OpControlBarrier
#define GROUP 64

struct Particle {
    float3 position;
    float mass;
    float3 velocity;
    float age;
};

struct Step { float seconds; uint count; };
[[vk::push_constant]] Step step;
RWStructuredBuffer<Particle> particles : register(u0);
groupshared float4 tile[GROUP];

template <typename T> T square(T x) { return x * x; }

void pull(inout float3 force, float3 from, float4 body) {
    float3 d = body.xyz - from;
    force += d * body.w * rsqrt(square(dot(d, d)) + 1e-3);
}

[numthreads(GROUP, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint local : SV_GroupIndex) {
    Particle p = particles[id.x];
    float3 force = 0;
    for (uint first = 0; first < step.count; first += GROUP) {
        Particle other = particles[first + local];
        tile[local] = float4(other.position, other.mass);
        GroupMemoryBarrierWithGroupSync();
        for (uint i = 0; i < GROUP; i++)
            pull(force, p.position, tile[i]);
        GroupMemoryBarrierWithGroupSync();
    }
    p.velocity += force * step.seconds;
    p.position += p.velocity * step.seconds;
    p.age += step.seconds;
    particles[id.x] = p;
}
