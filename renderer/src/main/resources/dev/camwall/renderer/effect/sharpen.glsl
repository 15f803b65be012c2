uniform float amount;

vec3 effect(vec2 at) {
    vec3 around = near(at, -1.0, 0.0) + near(at, 1.0, 0.0) + near(at, 0.0, -1.0) + near(at, 0.0, 1.0);
    return clamp((1.0 + 4.0 * amount) * here(at) - amount * around, 0.0, 1.0);
}
