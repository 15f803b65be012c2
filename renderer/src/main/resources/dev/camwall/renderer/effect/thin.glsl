uniform float low;
uniform float high;

// Keeps the ridge of the gradient: in red where it is a sure edge, and in green where it may be one.
vec3 effect(vec2 at) {
    vec3 rise = here(at);
    // The nearest of the eight neighbours' directions. The factor is the tangent of 22.5 degrees.
    vec2 way = sign(rise.xy) * step(0.41421 * abs(rise.yx), abs(rise.xy));
    bool ridge = rise.z > near(at, way.x, way.y).z && rise.z >= near(at, -way.x, -way.y).z;
    return ridge ? vec3(step(high, rise.z), step(min(low, high), rise.z), 0.0) : vec3(0.0);
}
