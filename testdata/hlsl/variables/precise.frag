// CHECK: NoContraction
float main(float3 v : V) : SV_Target {
    precise float sum = v.x * v.y + v.z;
    return sum;
}
