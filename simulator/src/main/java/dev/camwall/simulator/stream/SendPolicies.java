package dev.camwall.simulator.stream;

import static dev.camwall.simulator.stream.Timeline.FRAME_NANOS;

/** The ways in which frames can leave. */
final class SendPolicies {
    private static final long POLL_NANOS = FRAME_NANOS / 8;

    private SendPolicies() {}

    /** Each frame at its time. A late viewer catches up at eight times the speed, and a backlog leaves at once. */
    static final class Live implements SendPolicy {
        @Override
        public long send(FrameSender sender, long nowNanos) {
            boolean more = true;
            while (sender.queue.drain() && more && sender.queueFrameIfDue(nowNanos)) {
                more = sender.hasBacklog();
            }
            return Math.max(POLL_NANOS, Math.min(FRAME_NANOS, sender.nanosUntilDue(nowNanos)));
        }
    }

    /** Nothing leaves, and what came before the latest key frame is forgotten. */
    static final class Silent implements SendPolicy {
        @Override
        public long send(FrameSender sender, long nowNanos) {
            sender.skipToLatestKeyFrame(nowNanos);
            return FRAME_NANOS;
        }
    }

    /** Nothing leaves, and nothing is forgotten. */
    static final class Held implements SendPolicy {
        @Override
        public long send(FrameSender sender, long nowNanos) {
            sender.keepBacklog();
            return FRAME_NANOS;
        }
    }

    /** Whole frames, at two thirds of their rate. */
    static final class Lagging implements SendPolicy {
        private static final long INTERVAL_NANOS = FRAME_NANOS * 3 / 2;
        private boolean started;
        private long slotNanos;

        @Override
        public long send(FrameSender sender, long nowNanos) {
            if (!sender.queue.drain() || !sender.queueFrameIfDue(nowNanos)) {
                started = false;
                return POLL_NANOS;
            }
            sender.keepBacklog();
            sender.queue.drain();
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
    static final class Trickle implements SendPolicy {
        private static final long STEP_NANOS = 10_000_000;
        private boolean started;
        private long lastNanos;
        private double allowedBytes;

        @Override
        public long send(FrameSender sender, long nowNanos) {
            allowedBytes += started ? sender.slowLinkBytesPerSecond(nowNanos) * (nowNanos - lastNanos) / 1e9 : 0;
            started = true;
            lastNanos = nowNanos;
            int budget = (int) allowedBytes;
            // An idle link saves nothing up.
            allowedBytes -= budget;
            budget -= sender.queue.release(budget);
            while (budget > 0 && sender.queue.isEmpty() && sender.queueFrameIfDue(nowNanos)) {
                budget -= sender.queue.release(budget);
            }
            sender.keepBacklog();
            return STEP_NANOS;
        }

        @Override
        public boolean canCatchUp() {
            return false;
        }
    }

    /** Fragments of one NAL unit that has no end, at up to 28 MB/s while the client reads. */
    static final class Endless implements SendPolicy {
        private static final int FRAGMENTS_PER_STEP = 100;
        private boolean started;

        @Override
        public long send(FrameSender sender, long nowNanos) {
            sender.skipToLatestKeyFrame(nowNanos);
            if (sender.queue.drain()) {
                sender.queueEndlessUnit(!started, FRAGMENTS_PER_STEP);
                started = true;
                sender.queue.drain();
            }
            return POLL_NANOS;
        }
    }
}
