// One direction of a Gaussian whose standard deviation is the radius, out to three times that.

#ifndef radius
uniform float radius;
#endif

#ifdef ACROSS
const vec2 WAY = vec2(1.0, 0.0);
#else
const vec2 WAY = vec2(0.0, 1.0);
#endif

vec3 effect(vec2 at) {
    // Each weight is the last one times a ratio, and each ratio the last one times a constant.
    float ratio = exp(-0.5 / max(radius * radius, 0.04));
    float decay = ratio * ratio;
    float weight = 1.0;
    float total = 1.0;
    vec3 sum = here(at);
    // A tap between two pixels weighs both.
    for (float away = 1.0; away <= 3.0 * radius; away += 2.0) {
        float inner = weight * ratio;
        ratio *= decay;
        weight = inner * ratio;
        ratio *= decay;
        float both = inner + weight;
        vec2 reach = WAY * (away + weight / both);
        sum += both * (near(at, reach.x, reach.y) + near(at, -reach.x, -reach.y));
        total += 2.0 * both;
    }
    return sum / total;
}
