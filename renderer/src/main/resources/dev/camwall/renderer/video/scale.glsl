// Converter may define SHRINKS.

// How many texels of the first texture a screen pixel covers.
uniform vec2 footprint;

// From (0, 0) at the texture's top left corner to (1, 1).
vec2 here;

#ifdef SHRINKS
// How much of each of two texels, from this one on, lies between low and high.
vec2 coverage(float texel, float low, float high) {
    return clamp(high - texel - vec2(0.0, 1.0), 0.0, 1.0) - clamp(low - texel - vec2(0.0, 1.0), 0.0, 1.0);
}

// The exact mean of a box. Each tap lies between two by two texels so that it weighs them by their share of the box.
// A box of one texel is the same as bilinear filtering.
vec4 average(sampler2D plane, vec2 centre, vec2 box) {
    vec2 texel = 1.0 / vec2(textureSize(plane, 0));
    vec2 low = centre - 0.5 * max(box, 1.0);
    vec2 high = centre + 0.5 * max(box, 1.0);
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (float y = floor(low.y); y < high.y - 0.01; y += 2.0) {
        vec2 rows = coverage(y, low.y, high.y);
        float height = rows.x + rows.y;
        for (float x = floor(low.x); x < high.x - 0.01; x += 2.0) {
            vec2 columns = coverage(x, low.x, high.x);
            float width = columns.x + columns.y;
            vec2 at = vec2(x, y) + 0.5 + vec2(columns.y / width, rows.y / height);
            sum += width * height * textureLod(plane, at * texel, 0.0);
            total += width * height;
        }
    }
    return sum / total;
}
#else
vec4 average(sampler2D plane, vec2 centre, vec2 box) {
    return textureLod(plane, centre / vec2(textureSize(plane, 0)), 0.0);
}
#endif

vec4 luma(sampler2D plane) {
    return average(plane, here * texels, footprint);
}

vec4 chroma(sampler2D plane) {
    return average(plane, (here * texels + chromaShift) * chromaScale, footprint * chromaScale);
}

vec4 convert(vec2 at) {
    here = at;
    return vec4(sampled(), 1.0);
}
