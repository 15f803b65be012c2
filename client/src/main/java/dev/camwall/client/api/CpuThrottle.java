package dev.camwall.client.api;

import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;

/** Holds one thread to a share of a core, so that no client can take the decoders' time. That thread calls. */
public final class CpuThrottle {
    /** Work that may be done at once after a quiet spell. */
    private static final long BURST_NANOS = 200_000_000;

    private final double share;
    private long lastNanos = System.nanoTime();
    private long lastUsedNanos = -1;
    private double creditNanos = BURST_NANOS;

    /** {@code onTwoCores} grows with the number of cores. */
    public CpuThrottle(double onTwoCores) {
        share = Math.min(1, onTwoCores * Math.max(1, Runtime.getRuntime().availableProcessors() / 2.0));
    }

    /** Sleeps off whatever the thread has used beyond its share. */
    public void rest() {
        long now = System.nanoTime();
        long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        // A library may replace its thread, whose time then starts again.
        double spent = lastUsedNanos < 0 ? 0 : (double) Math.max(0, used - lastUsedNanos);
        // The cap comes last, or a day of idle polling would be slept off at the next call.
        creditNanos = Math.min(BURST_NANOS, creditNanos + (double) (now - lastNanos) * share - spent);
        lastNanos = now;
        lastUsedNanos = used;
        if (creditNanos < 0) {
            LockSupport.parkNanos((long) (-creditNanos / share));
        }
    }
}
