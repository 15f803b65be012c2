#version 140

uniform float yDirection;

// From (0, 0) at the picture's top left corner to (1, 1).
out vec2 place;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4((place * 2.0 - 1.0) * vec2(1.0, yDirection), 0.0, 1.0);
}
