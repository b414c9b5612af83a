// twin: ../../glsl/twins/resources_buffers.comp
struct Item { float4 position; uint2 tag; };
StructuredBuffer<Item> items : register(t0);
[[vk::counter_binding(2)]] AppendStructuredBuffer<float4> kept : register(u1);
[[vk::counter_binding(4)]] ConsumeStructuredBuffer<uint> work : register(u3);
[[vk::counter_binding(6)]] RWStructuredBuffer<uint> numbers[2][3] : register(u5);

void keep(AppendStructuredBuffer<float4> to, StructuredBuffer<Item> from, uint i) { to.Append(from[i].position); }

[numthreads(1, 1, 1)]
void main(uint group : SV_GroupID) {
    keep(kept, items, work.Consume() & 3);
    uint count, stride;
    items.GetDimensions(count, stride);
    RWStructuredBuffer<uint> chosen = numbers[1][group % 3];
    chosen[chosen.IncrementCounter() & 3] = count * stride;
}
