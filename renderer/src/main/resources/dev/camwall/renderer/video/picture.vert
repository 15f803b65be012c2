#version 140

uniform float yDirection;
// From a corner of the tile's picture area to its place in the texture, or on the surface of a dewarped view.
uniform mat3x2 toTexture;

// From (0, 0) at the texture's top left corner to (1, 1).
out vec2 place;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    place = toTexture * vec3(corner, 1.0);
    gl_Position = vec4((corner * 2.0 - 1.0) * vec2(1.0, yDirection), 0.0, 1.0);
}
