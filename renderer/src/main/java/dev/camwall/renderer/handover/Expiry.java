package dev.camwall.renderer.handover;

/** The instant until which something on the screen holds. One thread renews it, and the render thread reads it. */
public final class Expiry {
    private final Runnable wakeRenderer;
    private volatile long untilNanos;
    private volatile boolean granted;
    private volatile boolean seenExpired;

    /** It has expired until it is first renewed. */
    public Expiry(Runnable wakeRenderer) {
        this.wakeRenderer = wakeRenderer;
    }

    /** It costs the renderer nothing unless that has drawn the expiry, or would now sleep past it. */
    public void renew(long nanos) {
        boolean sooner = granted && nanos - untilNanos < 0;
        boolean later = !granted || nanos - untilNanos > 0;
        untilNanos = nanos;
        granted = true;
        if (sooner || (later && seenExpired)) {
            seenExpired = false;
            wakeRenderer.run();
        }
    }

    /** Render thread. Negative once it has expired. */
    public long leftNanos(long nowNanos) {
        long left = granted ? untilNanos - nowNanos : -1;
        if (left < 0) {
            seenExpired = true;
            // A renewal that has just missed the flag would otherwise wake nobody.
            left = granted ? untilNanos - nowNanos : -1;
        }
        return left;
    }
}
