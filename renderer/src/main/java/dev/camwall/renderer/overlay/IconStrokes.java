package dev.camwall.renderer.overlay;

import dev.camwall.renderer.scene.Icon;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** Turns an icon's lines into pixels. */
final class IconStrokes {
    private static final double HALF_WIDTH = 0.95;

    private IconStrokes() {}

    /** How far inside the ink a pixel's centre is, in pixels; negative outside. */
    static DoubleBinaryOperator depth(Icon icon, int side) {
        List<double[]> strokes = icon.strokes();
        double scale = (double) side / Icon.GRID;
        return (x, y) -> scale
                * (HALF_WIDTH
                        - strokes.stream()
                                .mapToDouble(points -> distance(points, x / scale, y / scale))
                                .min()
                                .orElseThrow());
    }

    private static double distance(double[] points, double x, double y) {
        double nearest = Double.MAX_VALUE;
        for (int i = 0; i + 3 < points.length; i += 2) {
            double right = points[i + 2] - points[i];
            double down = points[i + 3] - points[i + 1];
            double along = ((x - points[i]) * right + (y - points[i + 1]) * down) / (right * right + down * down);
            double clamped = Math.max(0, Math.min(1, along));
            nearest =
                    Math.min(nearest, Math.hypot(points[i] + clamped * right - x, points[i + 1] + clamped * down - y));
        }
        return nearest;
    }
}
