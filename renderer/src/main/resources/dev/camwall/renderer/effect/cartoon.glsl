uniform float levels;
uniform float outline;

vec3 effect(vec2 at) {
    float steps = floor(levels + 0.5) - 1.0;
    float ink = smoothstep(0.03, 0.06, outline * length(slope(at)));
    // Lightness and tint are rounded apart. Rounding each channel would give greys false colours.
    float light = luma(here(at));
    vec3 tint = floor((here(at) - light) * 2.0 * steps + 0.5) / 2.0;
    return clamp((floor(light * steps + 0.5) + tint) / steps, 0.0, 1.0) * (1.0 - ink);
}
