void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    imageStore(camwallOutput, texel, vec4(effect((vec2(texel) + 0.5) * pixel), 1.0));
}
