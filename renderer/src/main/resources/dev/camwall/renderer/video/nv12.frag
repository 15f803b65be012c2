#version 140

const float MAX_TAPS = 8.0;

uniform sampler2D luma;
uniform sampler2D chroma;
uniform vec2 shownSize;
uniform mat4x3 yuvToRgb;

in vec2 place;
out vec4 color;

// The mean of the texels that one screen pixel covers. A single tap would skip most of them in a small tile.
vec4 average(sampler2D plane, vec2 centre) {
    vec2 texelsPerPixel = vec2(textureSize(plane, 0)) / shownSize;
    vec2 taps = clamp(ceil(texelsPerPixel - 0.05), 1.0, MAX_TAPS);
    vec2 pitch = 1.0 / (shownSize * taps);
    vec2 first = centre - pitch * (taps - 1.0) * 0.5;
    vec4 sum = vec4(0.0);
    for (float y = 0.0; y < taps.y; y++) {
        for (float x = 0.0; x < taps.x; x++) {
            sum += textureLod(plane, first + pitch * vec2(x, y), 0.0);
        }
    }
    return sum / (taps.x * taps.y);
}

void main() {
    // A chroma sample sits on the left one of its two luma columns, and an odd size leaves the last one half used.
    vec2 lumaTexel = place * vec2(textureSize(luma, 0));
    vec2 chromaPlace = (lumaTexel + vec2(0.5, 0.0)) / (2.0 * vec2(textureSize(chroma, 0)));
    color = vec4(yuvToRgb * vec4(average(luma, place).r, average(chroma, chromaPlace).rg, 1.0), 1.0);
}
