void main(out uniform float4 position : SV_Position) { // error BadQualifier "a uniform parameter"
    position = 0;
}
