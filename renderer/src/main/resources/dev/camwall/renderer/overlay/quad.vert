#version 140

// Width, height, and the direction of y.
uniform vec3 screen;

// The corner on the screen, then in the atlas.
in vec4 place;
// An ARGB integer as a little-endian machine stores it.
in vec4 paint;

out vec2 texel;
flat out vec4 premultiplied;

void main() {
    texel = place.zw;
    premultiplied = vec4(paint.bgr * paint.a, paint.a);
    gl_Position = vec4((place.xy / screen.xy * 2.0 - 1.0) * vec2(1.0, screen.z), 0.0, 1.0);
}
