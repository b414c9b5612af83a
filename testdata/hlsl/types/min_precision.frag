// CHECK: RelaxedPrecision
// CHECK-NOT: OpTypeFloat 16
min16float main(min16float x : X) : SV_Target { return x * x; }
