uniform float amount;

vec3 effect(vec2 at) {
    return pow(max(here(at), 0.0), vec3(1.0 / amount));
}
