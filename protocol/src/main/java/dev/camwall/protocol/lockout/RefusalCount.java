package dev.camwall.protocol.lockout;

import java.util.concurrent.TimeUnit;

/** The refusals that count against a login or a stream. Guarded by the device login's lock. */
final class RefusalCount {
    static final int LIMIT = 2;

    private static final long MEMORY_NANOS = TimeUnit.MINUTES.toNanos(15);

    private int count;
    private long lastNanos;

    /** All are forgotten 15 minutes after the last. */
    int count(long nowNanos) {
        return nanosLeft(nowNanos) > 0 ? count : 0;
    }

    /** Negative once they are forgotten. */
    long nanosLeft(long nowNanos) {
        return lastNanos + MEMORY_NANOS - nowNanos;
    }

    void set(int newCount, long nowNanos) {
        count = newCount;
        lastNanos = nowNanos;
    }

    void forgive(int some) {
        count = Math.max(0, count - some);
    }

    void clear() {
        count = 0;
    }

    /** Whether the limit was reached, and nothing has been forgiven since. This outlasts the 15 minutes. */
    boolean reachedLimit() {
        return count >= LIMIT;
    }
}
