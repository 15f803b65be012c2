package dev.camwall.client.camera.decode;

import dev.camwall.decoder.pool.RetryWait;

/**
 * Whether one stream on the CPU goes without its loop filter, which saves about a fifth of the decoding. It does so
 * once its units queue up, and tries the filter again after a calm spell. A stream with long GOPs keeps it. Its
 * owner locks.
 */
final class LoopFilterChoice {
    /** It doubles each time that the filter proves too much again, up to 32 s. */
    static final long FIRST_CALM_NANOS = 4_000_000_000L;

    /** Half the wait at which the rest of a GOP is given up. */
    static final long LATE_NANOS = UnitQueue.LONGEST_WAIT_NANOS / 2;

    private static final long FORGET_AFTER_NANOS = 60_000_000_000L;

    private final RetryWait calm = new RetryWait(FIRST_CALM_NANOS, 3);
    private boolean skipping;
    private long endedNanos;

    boolean skips() {
        return skipping;
    }

    /** Call at the key frame that ends a period on the CPU. */
    void review(DecodePeriod period, long nowNanos) {
        // A key frame or a burst delays a few units, and only a standing queue delays most.
        boolean pressed = period.gaveUpFrames() || 2 * period.late() > period.decoded();
        if (period.arrived() >= UnfilteredGop.MOST_UNITS) {
            end(nowNanos);
        } else if (pressed && skipping) {
            calm.renew(nowNanos);
        } else if (pressed) {
            if (nowNanos - endedNanos >= FORGET_AFTER_NANOS) {
                calm.reset();
            }
            calm.start(nowNanos);
            skipping = true;
        } else if (skipping && calm.isOver(nowNanos)) {
            end(nowNanos);
        }
    }

    /** For a stream that has got another decoder, which has yet to show what it can do. */
    void end(long nowNanos) {
        endedNanos = skipping ? nowNanos : endedNanos;
        skipping = false;
    }
}
