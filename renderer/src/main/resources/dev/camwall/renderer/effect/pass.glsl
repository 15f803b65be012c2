// What every effect's shader is given, a user's too. Places run from (0, 0) at the top left to (1, 1).

uniform sampler2D picture;
// The size of one pixel of the output.
uniform vec2 pixel;

vec3 effect(vec2 at);

// The picture some pixels to the right of a place and below it. Past an edge, the edge repeats.
vec3 near(vec2 at, float right, float down) {
    return textureLod(picture, at + pixel * vec2(right, down), 0.0).rgb;
}

vec3 here(vec2 at) {
    return textureLod(picture, at, 0.0).rgb;
}

float luma(vec3 rgb) {
    return dot(rgb, vec3(0.2126, 0.7152, 0.0722));
}

// Sobel's gradient of luma, which is 1 at a step from black to white. Each tap is the mean of four pixels.
vec2 slope(vec2 at) {
    float falling = luma(near(at, 0.5, 0.5) - near(at, -0.5, -0.5));
    float rising = luma(near(at, 0.5, -0.5) - near(at, -0.5, 0.5));
    return vec2(falling + rising, falling - rising);
}
