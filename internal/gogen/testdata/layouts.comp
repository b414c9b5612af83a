#version 450
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 8, local_size_y_id = 3) in;
layout(constant_id = 7) const int rounds = 2;

struct Light { vec3 direction; float weights[2]; bool on; };
struct Rig { Light lights[2]; mat2 turn; };

layout(buffer_reference) buffer Node { Node next; int value; };

layout(set = 2, binding = 5) uniform Uniforms {
    float first;
    vec3 aligned;
    float tucked;
    mat3 basis;
    layout(row_major) mat2x3 rows;
    vec3 corners[2][3];
    Rig rig;
    dvec3 wide;
    layout(offset = 1024) ivec2 far;
};

// The same structs under another packing, and names that Go reserves or that collide once they are exported.
layout(binding = 1) buffer Storage {
    uint func, type, range_, range, _9, Func;
    float16_t small;
    u8vec3 bytes;
    Rig rig;
    Node head;
    vec3 points[];
} storage;

layout(binding = 2, scalar) buffer Tight { vec3 a; vec3 b[2]; mat3 m; double d; Light rest[]; } tight;
layout(push_constant) uniform EntryPoint { layout(offset = 16) vec2 scale; } push;

void main() {
    storage.points[0] = aligned * tight.a * push.scale.x * float(rounds + storage.head.value);
}
