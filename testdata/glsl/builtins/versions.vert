#version 120
// flags:
uniform sampler2D color;
void main() {
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_FrontColor = texture2DLod(color, gl_Vertex.xy, 0.0) * gl_LightSource[gl_MaxLights - 1].diffuse;
    gl_Position = ftransform() * abs(-1); // which is abs(float) before 1.30
    texture2D(color, gl_Vertex.xy, 1.0);  // error Unavailable "fragment stage"
    round(1.5);                           // error Unavailable "GLSL 1.30"
    gl_VertexID;                          // error Unavailable "GLSL 1.30"
    gl_TexCoord[32] = vec4(0);            // error BadIndex "at most 32"
}
