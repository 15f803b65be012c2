// MaskPainter puts the version before this, and defines MOST_CORNERS.

uniform vec2 corners[MOST_CORNERS];
uniform int count;
// How far past its edges the mask reaches, across and down.
uniform vec2 margin;
uniform bool pixelated;
uniform sampler2D blocks;
// Of a mask that is not pixelated.
uniform vec3 paint;

in vec2 place;
out vec4 color;

void main() {
    // Any winding hides, so a polygon that crosses itself has no holes.
    int winding = 0;
    float nearest = 2.0;
    vec2 from = (corners[count - 1] - place) / margin;
    for (int i = 0; i < count; i++) {
        vec2 to = (corners[i] - place) / margin;
        vec2 edge = to - from;
        nearest = min(nearest, length(from + edge * clamp(-dot(from, edge) / max(dot(edge, edge), 1e-12), 0.0, 1.0)));
        if ((from.y > 0.0) != (to.y > 0.0) && (from.x * to.y > from.y * to.x) == (to.y > 0.0)) {
            winding += to.y > 0.0 ? 1 : -1;
        }
        from = to;
    }
    if (winding == 0 && nearest > 1.0) {
        discard;
    }
    ivec2 size = textureSize(blocks, 0);
    color = vec4(pixelated ? texelFetch(blocks, clamp(ivec2(place * vec2(size)), ivec2(0), size - 1), 0).rgb : paint, 1.0);
}
