#version 450
// flags: -V --target-env vulkan1.2
#extension GL_EXT_control_flow_attributes2 : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Out { int n; };
void main() {
    [[peel_count(3), unroll, dependency_length(2 + 2)]] for (int i = 0; i < n; i++) n--;
    [[flatten]] if (n > 0) n = 1; else [[branch]] if (n < -3) n = 2;
    [[flatten]] while (n > 5) n--;      // warning BadAttribute "is ignored"
}
// CHECK: OpLoopMerge {{.*}} Unroll|DependencyLength|PeelCount 4 3
// CHECK: OpSelectionMerge {{.*}} Flatten
// CHECK: OpSelectionMerge {{.*}} DontFlatten
