package dev.camwall.renderer.map;

/** A place on the site, or the way from one to another, in metres. */
public record Point(double x, double y, double z) {
    public Point plus(Point way, double times) {
        return new Point(x + way.x * times, y + way.y * times, z + way.z * times);
    }

    public Point minus(Point other) {
        return plus(other, -1);
    }

    public Point atHeight(double height) {
        return new Point(x, y, height);
    }

    public double dot(Point other) {
        return x * other.x + y * other.y + z * other.z;
    }

    double length() {
        return Math.sqrt(dot(this));
    }
}
