package dev.camwall.renderer.slice;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;

/** The rows of its target that a step is to draw now. Bands come from the top down. */
public record Band(int top, int rows, boolean isLast) {
    public static final Band ALL = new Band(0, Integer.MAX_VALUE, true);

    /** The target, with all other rows left alone. */
    public Framebuffer of(Framebuffer target) {
        return top == 0 && isLast
                ? target
                : target.within(new Rect(0, top, target.size().width(), rows));
    }
}
