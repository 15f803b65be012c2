package dev.camwall.simulator.stream;

import static dev.camwall.simulator.stream.Timeline.FRAME_NANOS;

/** The ways in which frames can leave. */
final class Paces {
    private static final long POLL_NANOS = FRAME_NANOS / 8;

    private Paces() {}

    /** Each frame at its time. A late viewer catches up at eight times the speed, and a backlog leaves at once. */
    static final class Live implements Pace {
        @Override
        public long send(Outbox outbox, long nowNanos) {
            boolean more = true;
            while (outbox.link.drain() && more && outbox.queueFrameIfDue(nowNanos)) {
                more = outbox.hasBacklog();
            }
            return Math.max(POLL_NANOS, Math.min(FRAME_NANOS, outbox.nanosUntilDue(nowNanos)));
        }
    }

    /** Nothing leaves, and what came before the latest key frame is forgotten. */
    static final class Silent implements Pace {
        @Override
        public long send(Outbox outbox, long nowNanos) {
            outbox.skipToLatestKeyFrame(nowNanos);
            return FRAME_NANOS;
        }
    }

    /** Nothing leaves, and nothing is forgotten. */
    static final class Held implements Pace {
        @Override
        public long send(Outbox outbox, long nowNanos) {
            outbox.keepBacklog();
            return FRAME_NANOS;
        }
    }

    /** Whole frames, at two thirds of their rate. */
    static final class Lagging implements Pace {
        private static final long INTERVAL_NANOS = FRAME_NANOS * 3 / 2;
        private boolean started;
        private long slotNanos;

        @Override
        public long send(Outbox outbox, long nowNanos) {
            if (!outbox.link.drain() || !outbox.queueFrameIfDue(nowNanos)) {
                started = false;
                return POLL_NANOS;
            }
            outbox.keepBacklog();
            outbox.link.drain();
            slotNanos = (started ? slotNanos : nowNanos) + INTERVAL_NANOS;
            started = true;
            return slotNanos - nowNanos;
        }

        @Override
        public boolean canCatchUp() {
            return false;
        }
    }

    /** Bytes at a steady rate, without regard to where packets end. */
    static final class Trickle implements Pace {
        private static final long STEP_NANOS = 10_000_000;
        private boolean started;
        private long lastNanos;
        private double allowedBytes;

        @Override
        public long send(Outbox outbox, long nowNanos) {
            allowedBytes += started ? outbox.slowLinkBytesPerSecond(nowNanos) * (nowNanos - lastNanos) / 1e9 : 0;
            started = true;
            lastNanos = nowNanos;
            int budget = (int) allowedBytes;
            // An idle link saves nothing up.
            allowedBytes -= budget;
            budget -= outbox.link.release(budget);
            while (budget > 0 && outbox.link.isEmpty() && outbox.queueFrameIfDue(nowNanos)) {
                budget -= outbox.link.release(budget);
            }
            outbox.keepBacklog();
            return STEP_NANOS;
        }

        @Override
        public boolean canCatchUp() {
            return false;
        }
    }

    /** Fragments of one NAL unit that has no end, at up to 28 MB/s while the client reads. */
    static final class Endless implements Pace {
        private static final int FRAGMENTS_PER_STEP = 100;
        private boolean started;

        @Override
        public long send(Outbox outbox, long nowNanos) {
            outbox.skipToLatestKeyFrame(nowNanos);
            if (outbox.link.drain()) {
                outbox.queueEndlessUnit(!started, FRAGMENTS_PER_STEP);
                started = true;
                outbox.link.drain();
            }
            return POLL_NANOS;
        }
    }
}
