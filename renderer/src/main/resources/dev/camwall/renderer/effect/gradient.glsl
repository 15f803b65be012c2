// The gradient in red and green, and its length in blue.
vec3 effect(vec2 at) {
    vec2 rise = slope(at);
    return vec3(rise, length(rise));
}
