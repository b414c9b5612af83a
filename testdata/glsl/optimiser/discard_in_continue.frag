#version 450
// flags: -V -O
// A continue construct may not end the invocation, so that one call has to stay.
layout(location = 0) in float x;
layout(location = 0) out float color;

float next(float v) {
    if (v > 4.0) discard;
    return v + 1.0;
}

void main() {
    color = next(x);
    for (float v = x; v < 3.0; v = next(abs(v))) color += v;
}
// CHECK: OpKill
// CHECK: OpFunctionCall
