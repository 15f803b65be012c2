package dev.camwall.decoder.hardware;

import dev.camwall.decoder.pool.RetryWait;

/** Whether one stream is on the hardware decoder or on the CPU. Its owner locks. */
public final class HardwareAdmission {
    static final long FIRST_RETRY_NANOS = 60_000_000_000L;

    /** A try that fails costs the tile a few seconds, which a refusal does not. */
    static final long FIRST_RETRY_AFTER_FAULT_NANOS = 15 * FIRST_RETRY_NANOS;

    /** A newcomer is late for this long by its wait on the CPU and for its decoder, however idle the hardware is. */
    private static final long CATCH_UP_NANOS = 1_000_000_000;

    private final HardwareCapacity capacity;
    private final RetryWait afterRefusal = new RetryWait(FIRST_RETRY_NANOS, 10);
    private final RetryWait afterFault = new RetryWait(FIRST_RETRY_AFTER_FAULT_NANOS, 6);
    private boolean onHardware;
    private boolean opening;
    private long admittedNanos;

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
        } else if (afterRefusal.isOver(nowNanos) && afterFault.isOver(nowNanos)) {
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

    /**
     * Takes the stream off the hardware. That may only have been out of decoders or had a bad spell, so it is asked
     * again, ever more rarely. True if this is news, which a repeated refusal is not.
     */
    public boolean onFault(HardwareFault fault, long nowNanos) {
        release();
        if (fault == HardwareFault.REFUSED) {
            return afterRefusal.start(nowNanos);
        }
        afterFault.start(nowNanos);
        capacity.health().onFault(fault, nowNanos);
        return true;
    }

    /** Whether the hardware has failed this stream before, or has lately failed another. */
    public boolean isSuspect() {
        return afterFault.wasStarted() || capacity.health().isDistrusted();
    }

    /** The stream's decoder is freed. When it is next shown, the hardware may well have one for it. */
    public void onHidden() {
        release();
        afterRefusal.reset();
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
