package dev.camwall.renderer.slice;

import java.util.function.Consumer;

/**
 * A part of a drawing. Other drawing comes between its bands, so each sets up all the GL state that it needs.
 *
 * @param kind equal for steps that take about as long as each other
 * @param rows of its target, or {@link #UNDIVIDED} if drawing a band would take as long as drawing all
 * @param coverage a first guess at the share of the target that it paints
 */
public record Step(Object kind, int rows, double coverage, Consumer<Band> draw) {
    public static final int UNDIVIDED = 1;

    /** One that paints all of its target. */
    public Step(Object kind, int rows, Consumer<Band> draw) {
        this(kind, rows, 1, draw);
    }
}
