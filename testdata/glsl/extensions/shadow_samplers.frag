#version 100
// flags:
#extension GL_EXT_shadow_samplers : require
precision mediump float;
uniform lowp sampler2D color;
uniform lowp sampler2DShadow depth;
varying vec4 p;
void main() {
    gl_FragColor = vec4(shadow2DEXT(depth, p.xyz), shadow2DProjEXT(depth, p), 0.0, 1.0);
    shadow2DEXT(color, p.xyz); // error NoOverload "shadow2DEXT(sampler2D, vec3)"
}
