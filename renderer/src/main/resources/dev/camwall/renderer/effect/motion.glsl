uniform sampler2D previous;
uniform float threshold;
uniform vec3 color;

// The change is a mean over three by three pixels, which a sensor's noise does not survive.
vec3 effect(vec2 at) {
    vec3 change = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = at + pixel * (vec2(i & 1, i >> 1) - 0.5);
        change += (here(corner) - textureLod(previous, corner, 0.0).rgb) / 4.0;
    }
    change = abs(change);
    float moved = smoothstep(threshold, 2.0 * threshold, max(change.r, max(change.g, change.b)));
    return mix(here(at), color, 0.7 * moved);
}
