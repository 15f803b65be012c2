package dev.camwall.simulator.model;

/** A point or direction in metres: x to the right, y up from the ground, z away. */
public record Vec(double x, double y, double z) {
    public static final Vec ZERO = new Vec(0, 0, 0);
    public static final Vec UP = new Vec(0, 1, 0);

    public static Vec v(double x, double y, double z) {
        return new Vec(x, y, z);
    }

    /** A colour of 0xRRGGBB in linear units, in which light adds up. A gamma of 2 is near enough. */
    public static Vec linear(int rgb) {
        Vec encoded = new Vec(rgb >> 16, rgb >> 8 & 255, rgb & 255).times(1 / 255.0);
        return new Vec(encoded.x * encoded.x, encoded.y * encoded.y, encoded.z * encoded.z);
    }

    public Vec plus(Vec other, double times) {
        return new Vec(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    public Vec minus(Vec other) {
        return plus(other, -1);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public Vec unit() {
        return times(1 / length());
    }

    public Vec reflected() {
        return new Vec(x, -y, z);
    }
}
