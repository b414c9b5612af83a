vec3 blue(float depth) {
    return mix(vec3(0.7, 0.8, 1.0), vec3(0.1, 0.2, 0.6), depth);
}
