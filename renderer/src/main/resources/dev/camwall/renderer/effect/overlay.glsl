uniform sampler2D original;
uniform vec3 color;
uniform float opacity;

vec3 effect(vec2 at) {
    vec3 edge = here(at);
    return mix(textureLod(original, at, 0.0).rgb, color, opacity * max(edge.r, max(edge.g, edge.b)));
}
