// twin: ../../glsl/twins/intrinsics_bits.comp
RWStructuredBuffer<uint4> u : register(u0);

[numthreads(1, 1, 1)]
void main() {
    uint4 x = u[0] * 0x9e3779b9;
    uint64_t wide = uint64_t(x.y) << 32 | x.x;
    u[1] = uint4(countbits(x.x), firstbithigh(x.y), firstbithigh(int(x.z)), firstbitlow(x.w));
    u[2] = uint4(countbits(wide), firstbithigh(wide), firstbitlow(wide), reversebits(wide));
    u[3] = unpack_u8u32(x.x) + unpack_s8s32(x.y);
    u[4] = uint4(pack_u8(x), pack_clamp_s8(int4(x) >> 23), dot4add_u8packed(x.x, x.y, 5), f32tof16(u[0].x & 63));
    u[5] = AddUint64(x, x.wzyx);
    u[6] = msad4(x.x & 0xff00ffff, x.yz, 1);
    asuint(asdouble(x.x, 0x40000000u), u[7].x, u[7].y);
}
