// An atomic operation needs the image itself, not a copy.
RWTexture2D<uint> counts : register(u0);

void count(RWTexture2D<uint> image) { InterlockedAdd(image[uint2(1, 2)], 1); }

[numthreads(1, 1, 1)]
void main() {
    RWTexture2D<uint> copy = counts;
    count(copy);
}
// CHECK: OpImageTexelPointer {{.*}} %counts
