package dev.camwall.decoder.hardware;

import dev.camwall.decoder.pool.RetryWait;

/**
 * What the streams have found out about the hardware decoder. After a fault it gets no new streams, which would only
 * suffer in their turn, until one plays well on it. If none is left there, one is sent now and then to try. Any thread.
 */
public final class HardwareHealth {
    static final long FIRST_PROBE_NANOS = 300_000_000_000L;

    /** Few at first, lest all the streams of a large wall come to the CPU over one bad moment. */
    static final int FIRST_TRIALS = 2;

    private static final int TRIALS_FOR_EACH_FAULT = 8;

    private final RetryWait probe = new RetryWait(FIRST_PROBE_NANOS, 7);
    private boolean distrusted;
    private boolean everFaulty;
    private long faultNanos;
    private int hungCalls;
    private int trials;
    private int mostTrials = FIRST_TRIALS;

    /** Whether the last fault is later than the last stream that played well. */
    public synchronized boolean isDistrusted() {
        return distrusted;
    }

    public synchronized boolean wasEverFaulty() {
        return everFaulty;
    }

    /** A stream on the hardware has had no error and lost no frame since this instant. */
    public synchronized void onPlayedWell(long sinceNanos) {
        if (distrusted && sinceNanos - faultNanos > 0) {
            distrusted = false;
            mostTrials = FIRST_TRIALS;
        }
    }

    /** Call once for each {@link HardwareFault#HANG}, if its worker ever comes back. */
    public synchronized void onHangEnded() {
        hungCalls--;
    }

    synchronized void onFault(HardwareFault fault, long nowNanos) {
        if (probe.isOver(nowNanos)) {
            probe.start(nowNanos);
        }
        distrusted = true;
        everFaulty = true;
        faultNanos = nowNanos;
        hungCalls += fault == HardwareFault.HANG ? 1 : 0;
        mostTrials += fault == HardwareFault.SLOW ? TRIALS_FOR_EACH_FAULT : 0;
    }

    /** One probe at a time, and none while the driver hangs, which would cost a worker for nothing. */
    synchronized boolean takesAnother(int streamsOnIt, long nowNanos) {
        return !distrusted || (streamsOnIt == 0 && trials == 0 && hungCalls == 0 && probe.isOver(nowNanos));
    }

    /** If it says yes, call {@link #endTrial}. */
    synchronized boolean beginTrial() {
        boolean free = trials < mostTrials;
        trials += free ? 1 : 0;
        return free;
    }

    synchronized void endTrial() {
        trials--;
    }

    synchronized void onCpuNoBetter() {
        mostTrials = FIRST_TRIALS;
    }
}
