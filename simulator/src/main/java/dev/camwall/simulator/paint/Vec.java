package dev.camwall.simulator.paint;

/** A point or direction in metres: x to the right, y up from the ground, z away. */
public record Vec(double x, double y, double z) {
    static final Vec ZERO = new Vec(0, 0, 0);
    static final Vec UP = new Vec(0, 1, 0);

    public static Vec v(double x, double y, double z) {
        return new Vec(x, y, z);
    }

    public Vec plus(Vec other, double times) {
        return new Vec(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    Vec minus(Vec other) {
        return plus(other, -1);
    }

    Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    Vec unit() {
        return times(1 / length());
    }

    Vec reflected() {
        return new Vec(x, -y, z);
    }
}
