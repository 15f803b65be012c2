// The mean of four by four pixels, for an output of a quarter the size.
vec3 effect(vec2 at) {
    return (near(at, -0.25, -0.25) + near(at, 0.25, -0.25) + near(at, -0.25, 0.25) + near(at, 0.25, 0.25)) / 4.0;
}
