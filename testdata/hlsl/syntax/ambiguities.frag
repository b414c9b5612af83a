// Words that are types or modifiers in one place and names in another.
typedef float Level;
struct Light { float3 colour; };
struct Scene { Light Light; Light other; };

static float vk = 1;
[[vk::constant_id(0)]] const uint scope = vk::DeviceScope;

float sample(float point) { return point; }

float4 main(sample float4 line : COLOR, int a : A, int b : B) : SV_Target {
    float half = (Level)-line.x;
    float negated = (half)-line.y;
    Scene scene = (Scene)0;
    bool chained = a < b > (a);
    vector<float, (2 > 1) + 1> indices = sample(half);
    float const scale = 2;;
    return float4(scene.Light.colour * scale, negated) + chained + indices.x + vk;
};
