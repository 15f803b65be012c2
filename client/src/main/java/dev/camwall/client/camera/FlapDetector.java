package dev.camwall.client.camera;

/** Notices a camera that goes down again and again, each time too briefly to raise an alarm. Wall thread. */
final class FlapDetector {
    static final long STEADY_NANOS = 30_000_000_000L;

    private static final int OUTAGES_OF_FLAPPING = 3;
    /** Between two checks of a hidden camera, nobody sees whether it is well. */
    private static final int UNWATCHED_DIVISOR = 10;

    private int outages;
    private boolean down;
    private long wellNanos;
    private long lastNanos;

    /** Returns whether it is flapping. */
    boolean update(State state, boolean watched, long nowNanos) {
        if (state.isDown()) {
            outages = Math.min(OUTAGES_OF_FLAPPING, outages + (down ? 0 : 1));
            down = true;
            wellNanos = 0;
        } else if (state != State.CONNECTING && outages > 0) {
            wellNanos += down ? 0 : (nowNanos - lastNanos) / (watched ? 1 : UNWATCHED_DIVISOR);
            down = false;
            outages = wellNanos >= STEADY_NANOS ? 0 : outages;
        }
        lastNanos = nowNanos;
        return outages == OUTAGES_OF_FLAPPING;
    }
}
