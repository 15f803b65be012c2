package dev.camwall.renderer.map.draw;

import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.geometry.Rect;
import java.util.Arrays;

/** Smooth flat figures as triangles, back to front, in the screen's pixels. Colours are ARGB. */
final class Sketch {
    /** A place and an outline of four floats each, a colour and an id, as {@code sketch.vert} takes them. */
    static final int VERTEX_INTS = 10;

    /** The id of what a pick passes through. */
    static final int NO_ID = 0;

    /** Deeper than any figure is wide. */
    private static final double FILLED = 1e6;

    private record Outline(double halfLength, double halfWidth, double radius, double thickness) {}

    private static final Outline ENDLESS = new Outline(1, 1, 0, FILLED);

    private int[] ints = new int[64 * VERTEX_INTS];
    private int used;
    private int id = NO_ID;

    /** For the figures that follow. */
    void identify(int newId) {
        id = newId;
    }

    void disc(Point centre, double radius, int argb) {
        ring(centre, radius, FILLED, argb);
    }

    /** The radius is the outer one. */
    void ring(Point centre, double radius, double thickness, int argb) {
        figure(centre, 0, new Outline(radius, radius, radius, thickness), argb);
    }

    void square(Point centre, double halfSide, double radians, int argb) {
        figure(centre, radians, new Outline(halfSide, halfSide, halfSide / 4, FILLED), argb);
    }

    void box(Rect area, int radius, int argb) {
        Point centre = new Point(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0);
        figure(centre, 0, new Outline(area.width() / 2.0, area.height() / 2.0, radius, FILLED), argb);
    }

    /** With round ends. */
    void stroke(Point from, Point to, double width, int argb) {
        line(from, to, width, width / 2, argb);
    }

    /** With ends cut square, so that translucent lines join with no beads. */
    void line(Point from, Point to, double width, int argb) {
        line(from, to, width, 0, argb);
    }

    private void line(Point from, Point to, double width, double cap, int argb) {
        double right = to.x() - from.x();
        double down = to.y() - from.y();
        figure(
                new Point(from.x() + right / 2, from.y() + down / 2),
                Math.atan2(down, right),
                new Outline(Math.hypot(right, down) / 2 + cap, width / 2, cap, FILLED),
                argb);
    }

    /** A triangle that fades from its apex. Its edges are hard, so that it joins its neighbours with no seam. */
    void wedge(Point apex, Point left, Point right, int apexArgb, int rimArgb) {
        vertex(apex.x(), apex.y(), 0, 0, ENDLESS, apexArgb);
        vertex(left.x(), left.y(), 0, 0, ENDLESS, rimArgb);
        vertex(right.x(), right.y(), 0, 0, ENDLESS, rimArgb);
    }

    private void figure(Point centre, double radians, Outline outline, int argb) {
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        for (int i = 0; i < 6; i++) {
            // Two triangles, of corners 0, 1, 2 and 1, 2, 3. They reach a pixel further, for the soft edge.
            int corner = i < 3 ? i : i - 2;
            double along = (corner % 2 * 2 - 1) * (outline.halfLength + 1);
            double across = (corner < 2 ? -1 : 1) * (outline.halfWidth + 1);
            double x = centre.x() + along * cos - across * sin;
            double y = centre.y() + along * sin + across * cos;
            vertex(x, y, along, across, outline, argb);
        }
    }

    private void vertex(double x, double y, double along, double across, Outline outline, int argb) {
        if (used == ints.length) {
            ints = Arrays.copyOf(ints, 2 * used);
        }
        put(x, y, along, across);
        put(outline.halfLength, outline.halfWidth, outline.radius, outline.thickness);
        ints[used++] = argb;
        ints[used++] = id == NO_ID ? 0 : 0xFF000000 | id;
    }

    private void put(double x, double y, double z, double w) {
        ints[used++] = Float.floatToRawIntBits((float) x);
        ints[used++] = Float.floatToRawIntBits((float) y);
        ints[used++] = Float.floatToRawIntBits((float) z);
        ints[used++] = Float.floatToRawIntBits((float) w);
    }

    int[] vertices() {
        return Arrays.copyOf(ints, used);
    }

    static int withOpacity(int argb, double opacity) {
        return (int) Math.round(255 * opacity) << 24 | (argb & 0xFFFFFF);
    }
}
