uniform float amount;

vec3 effect(vec2 at) {
    return clamp((here(at) - 0.5) * amount + 0.5, 0.0, 1.0);
}
