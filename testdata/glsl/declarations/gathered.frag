#version 460
// flags: -V -R --amb --aml
struct Material { vec2 scale; sampler2D maps[2]; };
uniform vec4 tint = vec4(1); // warning BadDeclaration "is ignored"
uniform Material material;
layout(binding = 3) uniform atomic_uint drawn;
out vec4 color;
vec4 shade(Material m) { return texture(m.maps[1], m.scale); }
void main() {
    atomicCounterIncrement(drawn);
    color = tint * shade(material);
}
// CHECK-DAG: OpMemberName %gl_DefaultUniformBlock 0 "tint"
// CHECK-DAG: OpMemberDecorate %gl_DefaultUniformBlock 1 Offset 16
// CHECK-DAG: "material.maps[1]"
// CHECK-DAG: OpMemberName %gl_AtomicCounterBlock_3 0 "drawn"
// CHECK-NOT: Private
