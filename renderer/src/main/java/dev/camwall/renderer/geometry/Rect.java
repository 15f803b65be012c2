package dev.camwall.renderer.geometry;

import java.util.List;

/** In pixels, from the top left corner of the screen. */
public record Rect(int x, int y, int width, int height) {
    /** Bars thinner than this look like a fault, and filling them bends the picture by about 1% at most. */
    private static final int THINNEST_BARS = 4;

    public static Rect of(Size size) {
        return new Rect(0, 0, size.width(), size.height());
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public Size size() {
        return new Size(width, height);
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    public boolean contains(int atX, int atY) {
        return atX >= x && atX < right() && atY >= y && atY < bottom();
    }

    public boolean overlaps(Rect other) {
        return Math.max(x, other.x) < Math.min(right(), other.right())
                && Math.max(y, other.y) < Math.min(bottom(), other.bottom());
    }

    /** The smallest that holds both. */
    public Rect union(Rect other) {
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Rect(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** Smaller by these margins on each side; larger if they are negative. */
    public Rect inset(int across, int down) {
        return new Rect(x + across, y + down, width - 2 * across, height - 2 * down);
    }

    /** Moved by as little as brings it inside the other. If it is too large, its top left corner stays inside. */
    public Rect keptIn(Rect other) {
        return new Rect(
                Math.max(other.x, Math.min(x, other.right() - width)),
                Math.max(other.y, Math.min(y, other.bottom() - height)),
                width,
                height);
    }

    public Rect intersection(Rect other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        return new Rect(left, top, Math.min(right(), other.right()) - left, Math.min(bottom(), other.bottom()) - top);
    }

    /** The parts above, below and beside a hole that lies inside it. */
    public List<Rect> without(Rect hole) {
        return List.of(
                new Rect(x, y, width, hole.y - y),
                new Rect(x, hole.bottom(), width, bottom() - hole.bottom()),
                new Rect(x, hole.y, hole.x - x, hole.height),
                new Rect(hole.right(), hole.y, right() - hole.right(), hole.height));
    }

    /** The largest picture of this shape in the middle of the rectangle. Its sides are even, as 4:2:0 needs. */
    public Rect contain(double aspect) {
        int fittedWidth = fitSide(height * aspect, width);
        int fittedHeight = fitSide(width / aspect, height);
        return new Rect(x + (width - fittedWidth) / 2, y + (height - fittedHeight) / 2, fittedWidth, fittedHeight);
    }

    private static int fitSide(double wanted, int room) {
        boolean fills = room - wanted < Math.min(THINNEST_BARS, room * 0.012);
        int even = fills ? room & ~1 : (int) Math.min(room & ~1, Math.round(wanted / 2) * 2);
        return Math.min(room, Math.max(2, even));
    }
}
