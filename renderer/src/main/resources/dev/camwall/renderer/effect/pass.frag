in vec2 camwallPlace;
out vec4 camwallColor;

void main() {
    camwallColor = vec4(effect(camwallPlace), 1.0);
}
