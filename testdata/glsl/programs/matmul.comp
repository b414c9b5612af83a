#version 450
// flags: -V --target-env vulkan1.2
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require

layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint tileRows = 32;
layout(constant_id = 2) const uint perThread = 4;
const uint depth = 32;

struct Block {
    float16_t scale;
    uint8_t nibbles[16];
};

layout(binding = 0) readonly buffer A { Block weights[]; };
layout(binding = 1) readonly buffer B { vec4 inputs[]; };
layout(binding = 2) writeonly buffer D { float results[]; };

layout(push_constant) uniform Sizes {
    uint rows;
    uint columns;
    uint stride;
} sizes;

shared float tile[tileRows * (depth + 1)];

vec2 dequantize(uint block, uint index) {
    const uint both = uint(weights[block].nibbles[index]);
    return (vec2(both & 0xF, both >> 4) - 8.0f) * float(weights[block].scale);
}

void main() {
    const uint thread = gl_LocalInvocationID.x;
    const uint firstRow = gl_WorkGroupID.x * tileRows;
    float sums[perThread];
    [[unroll]] for (uint i = 0; i < perThread; i++) {
        sums[i] = 0.0f;
    }

    uint block = 0;
    while (block < sizes.stride) {
        [[unroll]] for (uint i = thread; i < tileRows * 16; i += gl_WorkGroupSize.x) {
            const uint row = i / 16, index = i % 16;
            const vec2 pair = firstRow + row < sizes.rows ? dequantize((firstRow + row) * sizes.stride + block, index) : vec2(0);
            tile[row * (depth + 1) + index] = pair.x;
            tile[row * (depth + 1) + index + 16] = pair.y;
        }
        barrier();
        [[dont_unroll]] for (uint k = 0; k < depth; k += 4) {
            const uint at = thread * (depth + 1) + k;
            const vec4 line = vec4(tile[at], tile[at + 1], tile[at + 2], tile[at + 3]);
            [[unroll]] for (uint i = 0; i < perThread; i++) {
                sums[i] += dot(line, inputs[((gl_WorkGroupID.y * perThread + i) * sizes.stride + block) * 8 + k / 4]);
            }
        }
        barrier();
        block++;
    }

    if (firstRow + thread >= sizes.rows) {
        return;
    }
    uint i = 0;
    do {
        results[(gl_WorkGroupID.y * perThread + i) * sizes.rows + firstRow + thread] = sums[i];
    } while (++i < perThread);
}

// CHECK: OpLoopMerge {{.*}} Unroll
// CHECK: OpLoopMerge {{.*}} DontUnroll
