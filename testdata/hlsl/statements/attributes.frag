// CHECK: OpLoopMerge {{.*}} Unroll
// CHECK: OpLoopMerge {{.*}} DontUnroll
// CHECK: OpSelectionMerge {{.*}} DontFlatten
// CHECK: OpSelectionMerge {{.*}} Flatten
float main(float x : X) : SV_Target {
    [unroll] for (int i = 0; i < x; i++) x -= 2;
    [loop] while (x > 1) x *= 0.5;
    [branch] if (x > 0) x = 1;
    else [flatten] if (x < -1) x = 2;
    return x;
}
