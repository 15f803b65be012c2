#version 140

uniform float yDirection;

out vec2 camwallPlace;

void main() {
    camwallPlace = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4((camwallPlace * 2.0 - 1.0) * vec2(1.0, yDirection), 0.0, 1.0);
}
