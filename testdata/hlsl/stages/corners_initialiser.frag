float second(float value) { return GetAttributeAtVertex(value, 1); }
static float early = second(1); // error BadOperand "takes an input"

float4 main(float value : VALUE) : SV_Target { return second(value) + early; }
