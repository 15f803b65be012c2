package dev.camwall.decoder.hardware;

/** Whether one stream is on the hardware decoder or on the CPU. Only its lane calls. */
public final class HardwareAdmission {
    static final long FIRST_RETRY_NANOS = 60_000_000_000L;

    private static final long LONGEST_RETRY_NANOS = 1024 * FIRST_RETRY_NANOS;

    /** A newcomer is late for this long by its wait on the CPU and for its decoder, however idle the hardware is. */
    private static final long CATCH_UP_NANOS = 1_000_000_000;

    private final HardwareCapacity capacity;
    private boolean onHardware;
    private boolean opening;
    private long admittedNanos;
    private long refusedNanos;
    private long retryNanos;

    public HardwareAdmission(HardwareCapacity capacity) {
        this.capacity = capacity;
    }

    public boolean isOnHardware() {
        return onHardware;
    }

    /**
     * Call before each key frame. Returns whether the stream has moved, and so needs a new decoder.
     *
     * @param fit whether the hardware is worth trying for this stream
     */
    public boolean review(boolean fit, long nowNanos) {
        boolean before = onHardware;
        if (!fit) {
            release();
        } else if (onHardware) {
            onHardware = !capacity.evict();
        } else if (retryNanos == 0 || nowNanos - refusedNanos >= retryNanos) {
            onHardware = capacity.admit(nowNanos);
            opening = onHardware;
            admittedNanos = nowNanos;
        }
        return onHardware != before;
    }

    /** Call after each unit, decoded or not. */
    public void onUnitDone(long delayNanos, long nowNanos) {
        if (onHardware && !opening && nowNanos - admittedNanos >= CATCH_UP_NANOS) {
            capacity.onDecoded(delayNanos, nowNanos);
        }
        endOpening();
    }

    /** The hardware may only have been out of decoders, so it is asked again, ever more rarely. True the first time. */
    public boolean onRefused(long nowNanos) {
        release();
        refusedNanos = nowNanos;
        retryNanos = Math.min(LONGEST_RETRY_NANOS, Math.max(FIRST_RETRY_NANOS, 2 * retryNanos));
        return retryNanos == FIRST_RETRY_NANOS;
    }

    public void release() {
        endOpening();
        if (onHardware) {
            onHardware = false;
            capacity.leave();
        }
    }

    private void endOpening() {
        if (opening) {
            opening = false;
            capacity.onOpened();
        }
    }
}
