package dev.camwall.renderer.compose;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import java.util.List;

/** Outlines what each wall frame paints, in a colour that changes with the frame. An area at rest keeps its last one. */
final class RepaintMarks {
    private static final List<Integer> COLOURS = List.of(0xFF00FF, 0x00FFFF, 0xFFFF00, 0x00FF00, 0xFF8000);
    private static final int THICKNESS = 2;

    private int next;

    /** The framebuffer is bound. */
    void draw(List<Rect> painted, Framebuffer onto) {
        int colour = COLOURS.get(next);
        next = (next + 1) % COLOURS.size();
        for (Rect area : painted) {
            int thickness = Math.min(THICKNESS, Math.min(area.width(), area.height()));
            onto.clear(new Rect(area.x(), area.y(), area.width(), thickness), colour);
            onto.clear(new Rect(area.x(), area.bottom() - thickness, area.width(), thickness), colour);
            onto.clear(new Rect(area.x(), area.y(), thickness, area.height()), colour);
            onto.clear(new Rect(area.right() - thickness, area.y(), thickness, area.height()), colour);
        }
    }
}
