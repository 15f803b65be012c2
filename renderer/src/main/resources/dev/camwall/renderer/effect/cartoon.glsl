uniform float levels;
uniform float outline;

vec3 effect(vec2 at) {
    float steps = floor(levels + 0.5) - 1.0;
    float ink = smoothstep(0.03, 0.06, outline * length(slope(at)));
    return floor(here(at) * steps + 0.5) / steps * (1.0 - ink);
}
