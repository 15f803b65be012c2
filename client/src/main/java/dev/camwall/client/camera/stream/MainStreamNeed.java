package dev.camwall.client.camera.stream;

import dev.camwall.media.picture.Picture;
import dev.camwall.renderer.geometry.Size;

/** Whether a tile would look better with the main stream, and whether the camera's link can carry that. */
final class MainStreamNeed {
    static final long FIRST_REST_NANOS = 60_000_000_000L;

    private static final long LONGEST_REST_NANOS = 30 * FIRST_REST_NANOS;
    private static final double MAIN_ABOVE = 1.5;
    private static final double SUB_BELOW = 1.25;

    private boolean large;
    private long restNanos;
    private long restUntilNanos;

    MainStreamNeed(long nowNanos) {
        restUntilNanos = nowNanos;
    }

    void compare(Size tile, Picture sub) {
        double enlargement = Math.min(tile.width() / sub.aspect(), tile.height()) / sub.height();
        large = enlargement > MAIN_ABOVE || (large && enlargement >= SUB_BELOW);
    }

    /** The operator is looking closely, whatever the size. */
    void insist() {
        large = true;
    }

    void forget() {
        large = false;
    }

    boolean isTileLarge() {
        return large;
    }

    /** The main stream rests for twice as long each time, unless it has lately done well. */
    void onMainTooLate(long nowNanos) {
        boolean again = restNanos > 0 && nowNanos - restUntilNanos < LONGEST_REST_NANOS;
        restNanos = again ? Math.min(LONGEST_REST_NANOS, 2 * restNanos) : FIRST_REST_NANOS;
        restUntilNanos = nowNanos + restNanos;
    }

    boolean isLinkTooSlow(long nowNanos) {
        return nowNanos - restUntilNanos < 0;
    }
}
