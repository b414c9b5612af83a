// Only code that the entry point reaches must suit the stage, as one file often holds several shaders.
void unreached() { discard; }
void reached() { discard; }   // error Unavailable "vertex shader"

float4 main() : SV_Position {
    reached();
    return 0;
}
