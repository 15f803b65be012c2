// From a corner of the tile's picture area to its place in the texture, or on the surface of a dewarped view.
uniform mat3x2 toTexture;
// The size of that area. The output may be larger.
uniform vec2 pixels;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    vec2 corner = (vec2(texel) + 0.5) / pixels;
    imageStore(camwallOutput, texel, convert(toTexture * vec3(corner, 1.0)));
}
