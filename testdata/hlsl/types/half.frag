// flags: --hlsl-enable-16bit-types
// CHECK: OpCapability Float16
// CHECK-NOT: OpFConvert %float
// CHECK-NOT: OpTypeFloat 64
_Static_assert(sizeof(half) == 2 && sizeof(min16float) == 2 && sizeof(min16int) == 2 && sizeof(1.0h) == 2, "");

half main(half x : X) : SV_Target { return x * 0.5 + (x > 1 ? 1.0 : 2.0); }
