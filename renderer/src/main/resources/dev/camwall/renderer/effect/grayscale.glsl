vec3 effect(vec2 at) {
    return vec3(luma(here(at)));
}
