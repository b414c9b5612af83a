// twin: ../../glsl/twins/resources_bytes.comp
struct Inner { uint64_t wide; uint narrow; };
struct Record { uint first; Inner inner; uint2x2 columns; row_major uint2x2 rows; };
RWByteAddressBuffer raw : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Record r = raw.Load<Record>(8);
    raw.Store4(80, uint4(r.inner.wide >> 32, r.inner.narrow, r.columns._12, r.rows._12));
    raw.Store(96, r.inner);
    uint size;
    raw.GetDimensions(size);
    raw.Store(112, raw.Load2(4).y + size);
}
