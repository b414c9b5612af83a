#version 450
struct Item { vec4 position; uvec2 tag; };
layout(binding = 0) readonly buffer Items { Item items[]; };
layout(binding = 1) buffer Kept { vec4 kept[]; };
layout(binding = 2) buffer KeptCount { uint keptCount; };
layout(binding = 3) buffer Work { uint work[]; };
layout(binding = 4) buffer WorkCount { uint workCount; };
layout(binding = 5) buffer Numbers { uint data[]; } numbers[6];
layout(binding = 6) buffer Counters { uint count; } counters[6];

void main() {
    vec4 position = items[work[atomicAdd(workCount, -1) - 1] & 3].position;
    kept[atomicAdd(keptCount, 1)] = position;
    uint chosen = 3 + gl_WorkGroupID.x % 3;
    numbers[chosen].data[atomicAdd(counters[chosen].count, 1) & 3] = items.length() * 32;
}
