package dev.camwall.renderer.map;

import dev.camwall.renderer.geometry.Orbit;

/** The directions of a view, on the site. Each is a metre long. */
public record Axes(SitePoint right, SitePoint up, SitePoint ahead) {
    static Axes of(Orbit orbit) {
        double sinPan = Math.sin(Math.toRadians(orbit.pan()));
        double cosPan = Math.cos(Math.toRadians(orbit.pan()));
        double sinTilt = Math.sin(Math.toRadians(orbit.tilt()));
        double cosTilt = Math.cos(Math.toRadians(orbit.tilt()));
        return new Axes(
                new SitePoint(cosPan, -sinPan, 0),
                new SitePoint(sinPan * sinTilt, cosPan * sinTilt, cosTilt),
                new SitePoint(sinPan * cosTilt, cosPan * cosTilt, -sinTilt));
    }
}
