package dev.camwall.renderer.geometry;

/** A closer look. The point at its centre is in fractions of the picture as it is shown without it. */
public record Zoom(double factor, double x, double y) {
    public static final double MOST = 16;
    public static final Zoom NONE = new Zoom(1, 0.5, 0.5);

    public boolean isOn() {
        return factor > 1;
    }
}
