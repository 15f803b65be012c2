#version 140

uniform float yDirection;
// From a corner of the tile's picture area to its place in the picture.
uniform mat3x2 toTexture;
// The left, top, right and bottom of all that the mask may cover.
uniform vec4 box;

out vec2 place;

void main() {
    place = mix(box.xy, box.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    vec2 corner = inverse(mat2(toTexture)) * (place - toTexture[2]);
    gl_Position = vec4((corner * 2.0 - 1.0) * vec2(1.0, yDirection), 0.0, 1.0);
}
