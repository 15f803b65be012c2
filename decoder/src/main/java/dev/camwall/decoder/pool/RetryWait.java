package dev.camwall.decoder.pool;

/** The wait before something that went badly is tried again. Each is twice as long as the last. Its owner locks. */
public final class RetryWait {
    private final long firstNanos;
    private final long longestNanos;
    private long waitNanos;
    private long startNanos;

    public RetryWait(long firstNanos, int mostDoublings) {
        this.firstNanos = firstNanos;
        longestNanos = firstNanos << mostDoublings;
    }

    /** True the first time. */
    public boolean start(long nowNanos) {
        boolean first = !wasStarted();
        waitNanos = first ? firstNanos : Math.min(longestNanos, 2 * waitNanos);
        startNanos = nowNanos;
        return first;
    }

    /** Begins the same wait again. */
    public void renew(long nowNanos) {
        startNanos = nowNanos;
    }

    public boolean wasStarted() {
        return waitNanos > 0;
    }

    public boolean isOver(long nowNanos) {
        return !wasStarted() || nowNanos - startNanos >= waitNanos;
    }

    public void reset() {
        waitNanos = 0;
    }
}
