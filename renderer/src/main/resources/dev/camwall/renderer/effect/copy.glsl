vec3 effect(vec2 at) {
    return here(at);
}
