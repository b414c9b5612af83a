#version 450
layout(binding = 3) uniform Settings { float gain; } other;
float weights[];

float weigh(float x) { return weights[5] * other.gain * x; }
