package dev.camwall.client.ui.kit;

import dev.camwall.renderer.geometry.Rect;

/** Where the mouse is, and whether anybody is using it. */
public final class Pointer {
    public static final long DOUBLE_CLICK_NANOS = 400_000_000;

    public static final long LONG_PRESS_NANOS = 700_000_000;
    private static final long IDLE_NANOS = 3_000_000_000L;

    public int x = -1;
    public int y = -1;
    private boolean known;
    private boolean inside;
    private long usedNanos;

    /** False for the report that a window gets when it opens under a mouse at rest. */
    public boolean moveTo(int newX, int newY, long nowNanos) {
        boolean moved = known && (newX != x || newY != y);
        known = true;
        x = newX;
        y = newY;
        if (moved) {
            use(nowNanos);
        }
        return moved;
    }

    public void use(long nowNanos) {
        inside = true;
        usedNanos = nowNanos;
    }

    public void leave() {
        inside = false;
    }

    public boolean isInUse(long nowNanos) {
        return inside && nowNanos - usedNanos < IDLE_NANOS;
    }

    public boolean isOn(Rect area) {
        return inside && area.contains(x, y);
    }
}
