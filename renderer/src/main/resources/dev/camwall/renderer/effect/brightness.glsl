uniform float amount;

vec3 effect(vec2 at) {
    return clamp(here(at) + amount, 0.0, 1.0);
}
