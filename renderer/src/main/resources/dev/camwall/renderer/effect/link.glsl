// What may be an edge becomes a sure one if it touches one.
vec3 effect(vec2 at) {
    vec3 edge = here(at);
    float touching = near(at, -0.5, -0.5).r + near(at, 0.5, -0.5).r + near(at, -0.5, 0.5).r + near(at, 0.5, 0.5).r;
    edge.r = step(0.5, edge.g) * step(0.1, touching);
#ifdef LAST
    return edge.rrr;
#else
    return edge;
#endif
}
