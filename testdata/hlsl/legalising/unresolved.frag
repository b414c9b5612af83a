Texture2D a : register(t0), b : register(t1);

float4 main(float x : X) : SV_Target {
    Texture2D t = a;
    if (x > 0) t = b;
    return t.Load(0); // error Unresolved "must be known at compile time"
}
