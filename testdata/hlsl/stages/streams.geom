// twin: ../../glsl/twins/stages_streams.geom
struct Vertex { float4 position : SV_Position; float size : SIZE; };
struct Note { uint primitive : PRIMITIVE; };

void copy(inout PointStream<Vertex> to, Vertex v) { to.Append(v); }

[maxvertexcount(2)] [instance(3)]
void main(line Vertex ends[2], uint id : SV_PrimitiveID, inout PointStream<Vertex> drawn, inout PointStream<Note> notes) {
    copy(drawn, ends[1]);
    Note note = { id };
    notes.Append(note);
    notes.RestartStrip();
}
