#version 300 es
precision mediump float;
uniform float time; // error DeclarationMismatch "is mediump here but highp"
in vec4 normal;     // error InterfaceMismatch "has the type vec4 here but vec3"
in float id;        // error InterfaceMismatch "'flat' in only one"
void main() {}
