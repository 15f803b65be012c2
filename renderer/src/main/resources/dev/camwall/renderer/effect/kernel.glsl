uniform float weights[9];
uniform float bias;

vec3 effect(vec2 at) {
    vec3 sum = vec3(0.0);
    float total = 0.0;
    for (int i = 0; i < 9; i++) {
        sum += weights[i] * near(at, float(i % 3 - 1), float(i / 3 - 1));
        total += weights[i];
    }
    return clamp(sum / (abs(total) < 0.001 ? 1.0 : total) + bias, 0.0, 1.0);
}
