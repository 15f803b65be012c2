package dev.camwall.renderer.map;

/** A place on the site, or the way from one to another, in metres. */
public record SitePoint(double x, double y, double z) {
    public SitePoint plus(SitePoint way, double times) {
        return new SitePoint(x + way.x * times, y + way.y * times, z + way.z * times);
    }

    public SitePoint minus(SitePoint other) {
        return plus(other, -1);
    }

    public SitePoint atHeight(double height) {
        return new SitePoint(x, y, height);
    }

    public double dot(SitePoint other) {
        return x * other.x + y * other.y + z * other.z;
    }

    double length() {
        return Math.sqrt(dot(this));
    }
}
