#version 450
// flags: -V -gVS
struct Light { vec3 colour; float power; };
layout(binding = 0) uniform Scene { Light light; } scene;
layout(location = 0) out vec3 result;

vec3 shade(Light light) {
    if (light.power > 0.0) {
        vec3 lit = light.colour * light.power;
        return lit;
    }
    return vec3(0);
}

void main() { result = shade(scene.light); }
// CHECK-DAG: DebugSource
// CHECK-DAG: DebugTypeMember {{.*}} %uint_96 %uint_32
// CHECK-DAG: DebugGlobalVariable {{.*}} %scene
// CHECK-DAG: DebugLexicalBlock {{.*}} %uint_8
// CHECK-DAG: DebugDeclare {{.*}} %lit
// CHECK-DAG: DebugLine {{.*}} %uint_9 %uint_9
// CHECK-DAG: DebugFunctionDefinition {{.*}} %shade
