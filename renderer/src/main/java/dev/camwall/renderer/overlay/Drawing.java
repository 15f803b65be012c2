package dev.camwall.renderer.overlay;

import dev.camwall.renderer.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shapes to blend over a picture, back to front. It is made when its words change and painted with every frame. */
public final class Drawing {
    public static final Drawing NOTHING = new Drawing(List.of());

    /** A rectangle of one colour, shaped pixel for pixel by the atlas from (u, v), or solid if u is negative. */
    record Quad(Rect area, int u, int v, int argb) {}

    /** Copying this many pixels for nothing costs less than one more patch. */
    private static final int SPARE_PIXELS = 1024;

    private final List<Quad> quads;
    private final Rect bounds;
    private @Nullable List<Rect> patches;

    Drawing(List<Quad> quads) {
        this.quads = List.copyOf(quads);
        bounds = quads.stream().map(Quad::area).reduce(Rect::union).orElse(new Rect(0, 0, 0, 0));
    }

    public Rect bounds() {
        return bounds;
    }

    List<Quad> quads() {
        return quads;
    }

    /** Rectangles that hold all the quads and do not overlap, with little of the empty space between them. */
    List<Rect> patches() {
        if (patches == null) {
            List<Rect> apart = new ArrayList<>();
            quads.forEach(quad -> merge(quad.area(), apart));
            patches = apart;
        }
        return patches;
    }

    private static void merge(Rect area, List<Rect> apart) {
        for (int i = apart.size() - 1; i >= 0; i--) {
            if (apart.get(i).overlaps(area)
                    || pixels(area.union(apart.get(i))) <= pixels(area) + pixels(apart.get(i)) + SPARE_PIXELS) {
                merge(area.union(apart.remove(i)), apart);
                return;
            }
        }
        apart.add(area);
    }

    private static long pixels(Rect area) {
        return (long) area.width() * area.height();
    }
}
