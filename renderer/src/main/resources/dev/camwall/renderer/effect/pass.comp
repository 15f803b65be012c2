layout(local_size_x = GROUP_SIDE, local_size_y = GROUP_SIDE) in;
layout(rgba16f, binding = 0) writeonly uniform image2D camwallOutput;

// The groups at the right and the bottom overhang the image, where a store does nothing.
void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    imageStore(camwallOutput, texel, vec4(effect((vec2(texel) + 0.5) * pixel), 1.0));
}
