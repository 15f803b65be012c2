uniform float amount;

// What is bright stands out, and is lit from the top left.
vec3 effect(vec2 at) {
    return vec3(clamp(0.5 + amount * dot(slope(at), vec2(1.0)), 0.0, 1.0));
}
