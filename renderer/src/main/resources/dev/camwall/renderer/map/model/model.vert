// One of POINTS, COLORED, TEXTURED and PLAN is defined.

uniform mat4 siteToClip;
// Towards the light, of unit length.
uniform vec3 light;

in vec3 position;
in vec4 paint;
in vec3 normal;
in vec2 uv;

out vec3 shade;
#if defined(TEXTURED) || defined(PLAN)
out vec2 place;
#endif

void main() {
    gl_Position = siteToClip * vec4(position, 1.0);
    shade = paint.rgb;
#if defined(COLORED) || defined(TEXTURED)
    // Files wind their faces either way, so both sides are lit alike. The sky adds to what lies flat.
    shade *= 0.36 + 0.46 * abs(dot(normal, light)) + 0.16 * abs(normal.z);
#endif
#if defined(TEXTURED) || defined(PLAN)
    place = uv;
#endif
}
