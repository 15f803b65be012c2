package dev.camwall.renderer.map;

import dev.camwall.renderer.geometry.Orbit;

/** The directions of a view, on the site. Each is a metre long. */
public record Axes(Point right, Point up, Point ahead) {
    static Axes of(Orbit orbit) {
        double sinPan = Math.sin(Math.toRadians(orbit.pan()));
        double cosPan = Math.cos(Math.toRadians(orbit.pan()));
        double sinTilt = Math.sin(Math.toRadians(orbit.tilt()));
        double cosTilt = Math.cos(Math.toRadians(orbit.tilt()));
        return new Axes(
                new Point(cosPan, -sinPan, 0),
                new Point(sinPan * sinTilt, cosPan * sinTilt, cosTilt),
                new Point(sinPan * cosTilt, cosPan * cosTilt, -sinTilt));
    }
}
