package dev.camwall.client.ui;

import dev.camwall.renderer.geometry.Rect;

/** Where the mouse is, and whether anybody is using it. */
final class Pointer {
    private static final long IDLE_NANOS = 3_000_000_000L;

    int x = -1;
    int y = -1;
    private boolean known;
    private boolean inside;
    private long usedNanos;

    /** False for the report that a window gets when it opens under a mouse at rest. */
    boolean moveTo(int newX, int newY, long nowNanos) {
        boolean moved = known && (newX != x || newY != y);
        known = true;
        x = newX;
        y = newY;
        if (moved) {
            use(nowNanos);
        }
        return moved;
    }

    void use(long nowNanos) {
        inside = true;
        usedNanos = nowNanos;
    }

    void leave() {
        inside = false;
    }

    boolean isInUse(long nowNanos) {
        return inside && nowNanos - usedNanos < IDLE_NANOS;
    }

    boolean isOn(Rect area) {
        return inside && area.contains(x, y);
    }
}
