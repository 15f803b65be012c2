// ConvertPrograms puts the version before this, and defines SAMPLES and one of SDR, PQ and HLG.
// After it comes scale.glsl or dewarp.glsl, which says where the samples are taken.

uniform sampler2D first;
uniform sampler2D second;
uniform sampler2D third;
// The first texture's size.
uniform vec2 texels;
// From a place among the luma samples to the same among the chroma samples.
uniform vec2 chromaShift;
uniform vec2 chromaScale;
uniform mat4x3 toRgb;

#ifdef PQ
// BT.2100, table 4.
vec3 nits(vec3 signal) {
    vec3 root = pow(signal, vec3(1.0 / 78.84375));
    return 10000.0 * pow(max(root - 0.8359375, 0.0) / (18.8515625 - 18.6875 * root), vec3(1.0 / 0.1593017578125));
}
#endif

#ifdef HLG
// BT.2100, table 5, for a display of 1000 nits.
vec3 nits(vec3 signal) {
    vec3 bright = (exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12.0;
    vec3 scene = mix(signal * signal / 3.0, bright, step(0.5, signal));
    return 1000.0 * pow(dot(scene, vec3(0.2627, 0.6780, 0.0593)), 0.2) * scene;
}
#endif

#ifdef SDR
vec3 toScreen(vec3 signal) {
    return signal;
}
#else
// Light is counted in BT.2408's reference white. Up to the knee it is kept, and from there to the peak it is squeezed.
const float WHITE_NITS = 203.0;
const float KNEE = 0.5;
const float PEAK = 1000.0 / WHITE_NITS;
const mat3 TO_BT709 = mat3(1.6605, -0.1246, -0.0182, -0.5876, 1.1329, -0.1006, -0.0728, -0.0083, 1.1187);

vec3 toScreen(vec3 signal) {
    vec3 light = max(TO_BT709 * nits(signal) / WHITE_NITS, 0.0);
    // The brightest channel sets one gain for all three, which keeps the hue.
    float top = max(max(light.r, light.g), max(light.b, KNEE));
    float over = (min(top, PEAK) - KNEE) / (1.0 - KNEE);
    float most = (PEAK - KNEE) / (1.0 - KNEE);
    float squeezed = KNEE + (1.0 - KNEE) * over * (1.0 + over / (most * most)) / (1.0 + over);
    return pow(light * squeezed / top, vec3(1.0 / 2.4));
}
#endif

vec4 luma(sampler2D plane);
vec4 chroma(sampler2D plane);

vec3 sampled() {
    return toScreen(clamp(toRgb * vec4(SAMPLES, 1.0), 0.0, 1.0));
}
