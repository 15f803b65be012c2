#version 140

uniform sampler2D atlas;

in vec2 texel;
flat in vec4 premultiplied;
out vec4 color;

void main() {
    float coverage = texel.x < 0.0 ? 1.0 : texelFetch(atlas, ivec2(texel), 0).r;
    color = premultiplied * coverage;
}
