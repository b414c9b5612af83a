// twin: ../../glsl/twins/resources_texels.comp
RWTexture2D<float4> image : register(u0);
[[vk::image_format("r8ui")]] RWBuffer<uint> bytes : register(u1);

void halve(inout float x) { x /= 2; }

[numthreads(1, 1, 1)]
void main(int2 at : SV_DispatchThreadID) {
    image[at].yx = 1;
    halve(image[at + 1].w);
    bytes[at.x++] += 2;
    bytes[at.x] = 5;
}
