package dev.camwall.renderer.map;

import dev.camwall.renderer.site.content.Bounds;
import java.util.ArrayList;
import java.util.List;

/** The box that the views frame. No side is shorter than a metre, so even a flat plan has a scale from the front. */
record SiteBox(SitePoint centre, SitePoint half, double floor) {
    private static final double LEAST_HALF_METRES = 0.5;

    /** No part of the site is further than two radii from the focus. */
    private static final double EYE_RADII = 3.5;

    static SiteBox of(Bounds site) {
        SitePoint least = new SitePoint(site.minX(), site.minY(), site.minZ());
        SitePoint across = new SitePoint(site.maxX(), site.maxY(), site.maxZ()).minus(least);
        SitePoint centre = least.plus(across, 0.5);
        return new SiteBox(
                centre,
                new SitePoint(half(across.x()), half(across.y()), half(across.z())),
                // A survey's heights may start far from zero.
                Math.max(least.z(), Math.min(0, centre.z())));
    }

    private static double half(double side) {
        return Math.max(LEAST_HALF_METRES, side / 2);
    }

    double radius() {
        return half.length();
    }

    /** From the focus to the eye. */
    double eyeMetres() {
        return EYE_RADII * radius();
    }

    /** The way from the centre to a place that is given in fractions of the way to the edges. */
    SitePoint metres(SitePoint fractions) {
        return new SitePoint(fractions.x() * half.x(), fractions.y() * half.y(), fractions.z() * half.z());
    }

    SitePoint fractions(SitePoint metres) {
        return new SitePoint(metres.x() / half.x(), metres.y() / half.y(), metres.z() / half.z());
    }

    /** As ways from the centre. */
    List<SitePoint> corners() {
        List<SitePoint> corners = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            corners.add(metres(new SitePoint((i & 1) * 2 - 1, (i & 2) - 1, (i >> 2) * 2 - 1)));
        }
        return corners;
    }
}
