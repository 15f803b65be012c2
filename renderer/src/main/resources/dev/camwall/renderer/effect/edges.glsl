uniform float gain;
uniform float threshold;
uniform float softness;
uniform bool direction;

#ifdef PREWITT
vec2 gradient(vec2 at) {
    vec2 sum = vec2(0.0);
    for (float along = -1.0; along <= 1.0; along++) {
        sum.x += luma(near(at, 1.0, along) - near(at, -1.0, along));
        sum.y += luma(near(at, along, 1.0) - near(at, along, -1.0));
    }
    return sum / 3.0;
}
#else
#define gradient slope
#endif

vec3 effect(vec2 at) {
    vec2 rise = gradient(at);
    float steepness = length(rise);
    float strength = min(gain * steepness, 1.0);
    strength *= smoothstep(threshold - softness, threshold + softness + 0.0001, strength);
    if (!direction) {
        return vec3(strength);
    }
    // Red where it gets brighter to the right, then green and blue, each a third of a turn on, clockwise.
    vec2 way = rise / max(steepness, 0.000001);
    return strength * (0.5 + 0.5 * vec3(way.x, dot(way, vec2(-0.5, 0.866)), dot(way, vec2(-0.5, -0.866))));
}
