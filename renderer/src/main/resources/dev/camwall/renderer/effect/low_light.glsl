uniform sampler2D light;
uniform float amount;

// The darker a pixel's surroundings, the steeper its curve. Black and white stay where they are.
vec3 effect(vec2 at) {
    float dark = 1.0 - luma(textureLod(light, at, 0.0).rgb);
    return 1.0 - pow(max(1.0 - here(at), 0.0), vec3(1.0 + 8.0 * amount * dark * dark * dark));
}
