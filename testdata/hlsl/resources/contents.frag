// A ConstantBuffer stands for its struct in initialiser lists and as the operand of the struct's operators.
// twin: ../../glsl/twins/resources_contents.frag
struct Ramp {
    float4 start, slope;
    float4 operator[](float t) { return start + slope * t; }
    float4 operator*(float k) { return start * k; }
};
ConstantBuffer<Ramp> ramp : register(B1, SPACE2);

float4 main(float t : TIME) : SV_Target {
    float4 both[] = { ramp };
    return ramp[t] + ramp * 3 + both[1];
}
