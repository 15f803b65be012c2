package dev.camwall.decoder.hardware;

import dev.camwall.decoder.pool.RetryWait;

/**
 * Finds whether the hardware is why one stream gives up frames. An overloaded machine makes its units slow too, so the
 * stream goes to the CPU for a moment, and the two are compared under the same load. Its owner locks.
 */
public final class SpeedTrial {
    /** Quicker units that fall behind have only waited for each other, which is {@link HardwareCapacity}'s matter. */
    public static final long SLOW_NANOS = 10_000_000;

    static final long TRIAL_NANOS = 1_000_000_000;
    static final long FIRST_RETRY_NANOS = 8_000_000_000L;

    /** A pause of the whole process makes only one unit slow. */
    private static final int TELLING_UNITS = 3;

    private static final long EVIDENCE_NANOS = 20_000_000_000L;
    private static final int LEAST_GAIN = 2;

    private static final class Times {
        int units;
        int slowUnits;
        long nanos;

        void add(long unitNanos) {
            units++;
            slowUnits += unitNanos >= SLOW_NANOS ? 1 : 0;
            nanos += unitNanos;
        }

        void add(Times other) {
            units += other.units;
            slowUnits += other.slowUnits;
            nanos += other.nanos;
        }

        long meanNanos() {
            return nanos / Math.max(1, units);
        }
    }

    private final HardwareHealth health;
    private final RetryWait retry = new RetryWait(FIRST_RETRY_NANOS, 7);

    /** Of the present period on the hardware, or of the trial. */
    private Times present = new Times();

    /** Of the recent periods on the hardware in which frames were given up. */
    private Times troubled = new Times();

    private long troubledNanos;
    private boolean running;
    private long startNanos;

    public SpeedTrial(HardwareHealth health) {
        this.health = health;
    }

    /** While it is, the stream belongs on the CPU. */
    public boolean isRunning() {
        return running;
    }

    /** How long a unit took on the hardware, with its delivery. */
    public void onHardwareUnit(long nanos) {
        present.add(nanos);
    }

    /** Call at the key frame that ends a period on the hardware. It may start the trial. */
    public void onHardwarePeriod(boolean gaveUpFrames, long nowNanos) {
        if (nowNanos - troubledNanos > EVIDENCE_NANOS) {
            troubled = new Times();
        }
        if (gaveUpFrames) {
            troubled.add(present);
            troubledNanos = nowNanos;
            running = troubled.slowUnits >= (health.isDistrusted() ? 1 : TELLING_UNITS)
                    && troubled.meanNanos() >= SLOW_NANOS
                    && retry.isOver(nowNanos)
                    && health.beginTrial();
            startNanos = nowNanos;
        }
        present = new Times();
    }

    /**
     * Call for each unit of the trial. True if it has ended, and the hardware was at fault.
     *
     * @param gaveUpFrames since the trial began
     */
    public boolean onCpuUnit(long nanos, boolean gaveUpFrames, long nowNanos) {
        present.add(nanos);
        if (!gaveUpFrames && (nowNanos - startNanos < TRIAL_NANOS || present.units < TELLING_UNITS)) {
            return false;
        }
        boolean cpuIsBetter = !gaveUpFrames && LEAST_GAIN * present.meanNanos() <= troubled.meanNanos();
        if (!cpuIsBetter) {
            retry.start(nowNanos);
            health.onCpuNoBetter();
        }
        cancel();
        return cpuIsBetter;
    }

    public void cancel() {
        if (running) {
            running = false;
            health.endTrial();
        }
        present = new Times();
        troubled = new Times();
    }
}
