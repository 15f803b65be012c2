// Dewarper defines one of EQUIDISTANT, EQUISOLID and STEREOGRAPHIC, and perhaps PANORAMIC, SHRINKS and MASKED.

// From the axes of the view's surface to the camera's.
uniform mat3 toCamera;
// The lens's centre and focal length, in fractions of the picture, and the cosine of its rim's angle from the axis.
uniform vec2 centre;
uniform vec2 focal;
uniform float rim;
// The size of a screen pixel on the surface.
uniform vec2 pitch;

// The pixel's place in fractions of the picture, and the way from there to the next pixel across, and down.
vec2 here;
vec2 across;
vec2 down;

// A point of the surface's place in the picture, and the cosine of its angle from the axis.
vec3 landing(vec2 at) {
#ifdef PANORAMIC
    vec3 ray = normalize(toCamera * vec3(sin(at.x), sinh(at.y), cos(at.x)));
#else
    vec3 ray = normalize(toCamera * vec3(at, 1.0));
#endif
    // The distance from the centre over the angle's sine, which for two of the curves needs no angle.
#if defined(EQUIDISTANT)
    float sine = max(length(ray.xy), 1e-6);
    float stretch = atan(sine, ray.z) / sine;
#elif defined(EQUISOLID)
    float stretch = inversesqrt(max(0.5 + 0.5 * ray.z, 1e-6));
#else
    float stretch = 2.0 / max(1.0 + ray.z, 1e-6);
#endif
    return vec3(centre + focal * stretch * ray.xy, ray.z);
}

#ifdef MASKED
// Red where a solid mask is, and green where any is. It reaches further past their edges than one tap does.
uniform sampler2D stencil;
uniform sampler2D blocks;
uniform vec3 paint;

// Every tap is checked, so a pixel that took anything from behind a mask is hidden whatever its shape.
vec2 hidden = vec2(0.0);
#endif

// A plane has `scale` samples for each of the first texture's, and they are `shift` away.
vec4 tap(sampler2D plane, vec2 place, vec2 shift, vec2 scale) {
#ifdef MASKED
    hidden = max(hidden, textureLod(stencil, place, 0.0).rg);
#endif
    return textureLod(plane, (place * texels + shift) * scale / vec2(textureSize(plane, 0)), 0.0);
}

#ifdef SHRINKS
const float MOST_TAPS = 16.0;

// The pixel covers a parallelogram, often a long thin one, which is filled with bilinear taps.
vec4 average(sampler2D plane, vec2 shift, vec2 scale) {
    vec2 sides = vec2(length(across * texels * scale), length(down * texels * scale));
    vec2 taps = clamp(ceil(sides / TEXELS_FOR_A_TAP), 1.0, MOST_TAPS);
    vec2 share = 1.0 / taps;
    vec4 sum = vec4(0.0);
    for (float y = 0.5 * share.y - 0.5; y < 0.5; y += share.y) {
        for (float x = 0.5 * share.x - 0.5; x < 0.5; x += share.x) {
            sum += tap(plane, here + x * across + y * down, shift, scale);
        }
    }
    return sum * share.x * share.y;
}
#else
vec4 average(sampler2D plane, vec2 shift, vec2 scale) {
    return tap(plane, here, shift, scale);
}
#endif

vec4 luma(sampler2D plane) {
    return average(plane, vec2(0.0), vec2(1.0));
}

vec4 chroma(sampler2D plane) {
    return average(plane, chromaShift, chromaScale);
}

vec4 convert(vec2 at) {
    vec3 middle = landing(at);
#ifdef COMPUTED
    vec3 toRight = landing(at + vec2(pitch.x, 0.0)) - middle;
    vec3 toBelow = landing(at + vec2(0.0, pitch.y)) - middle;
#else
    vec3 toRight = dFdx(middle);
    vec3 toBelow = dFdy(middle);
#endif
    // In pixels, from the picture's edges and from the rim.
    vec3 inside = vec3(0.5 - abs(middle.xy - 0.5), middle.z - rim) / max(abs(toRight) + abs(toBelow), 1e-9);
    float cover = clamp(min(min(inside.x, inside.y), inside.z) + 0.5, 0.0, 1.0);
    here = middle.xy;
    // Far outside the lens a pixel is huge, and would take the most taps for nothing.
    across = cover > 0.0 ? toRight.xy : vec2(0.0);
    down = cover > 0.0 ? toBelow.xy : vec2(0.0);
    vec3 rgb = sampled();
#ifdef MASKED
    ivec2 size = textureSize(blocks, 0);
    vec3 block = texelFetch(blocks, clamp(ivec2(here * vec2(size)), ivec2(0), size - 1), 0).rgb;
    rgb = hidden.r > 0.5 ? paint : hidden.g > 0.5 ? block : rgb;
#endif
    return vec4(cover * rgb, 1.0);
}
