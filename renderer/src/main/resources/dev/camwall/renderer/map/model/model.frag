in vec3 shade;
out vec4 color;

#if defined(TEXTURED) || defined(PLAN)
uniform sampler2D image;
in vec2 place;
#endif

void main() {
#if defined(PLAN)
    // A plan with a clear background is drawn in dark lines, for paper.
    const vec3 PAPER = vec3(1.0);
    // White would be the brightest thing on the wall.
    const float DIMMED = 0.8;
    vec4 texel = texture(image, place);
    color = vec4(DIMMED * shade * mix(PAPER, texel.rgb, texel.a), 1.0);
#elif defined(TEXTURED)
    // Leaves and fences are cut out of their triangles.
    vec4 texel = texture(image, place);
    if (texel.a < 0.25) {
        discard;
    }
    color = vec4(shade * texel.rgb, 1.0);
#else
    color = vec4(shade, 1.0);
#endif
}
