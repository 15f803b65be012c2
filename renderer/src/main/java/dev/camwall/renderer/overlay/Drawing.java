package dev.camwall.renderer.overlay;

import dev.camwall.renderer.geometry.Rect;
import java.util.List;

/** Shapes to blend over a picture, back to front. It is made when its words change and painted with every frame. */
public final class Drawing {
    public static final Drawing NOTHING = new Drawing(List.of());

    /** A rectangle of one colour, shaped pixel for pixel by the atlas from (u, v), or solid if u is negative. */
    record Quad(Rect area, int u, int v, int argb) {}

    private final List<Quad> quads;
    private final Rect bounds;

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
}
