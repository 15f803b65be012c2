package dev.camwall.decoder.pool;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** Runs one feed's steps one after another. After each it goes to the back of the queue, so no feed starves another. */
public final class Lane {

    /** Of a longer time between two questions, the whole process may have slept through the rest. */
    private static final long LONGEST_COUNTED_NANOS = 1_000_000_000;

    private final BooleanSupplier step;

    /** Above zero while the lane is queued or running. */
    private final AtomicInteger wakeUps = new AtomicInteger();

    private volatile RunQueue queue;
    private volatile boolean background;
    private volatile boolean urgent;
    private volatile boolean stuck;

    private final AtomicLong stalledNanos = new AtomicLong();
    private final AtomicLong askedNanos = new AtomicLong();

    Lane(RunQueue queue, BooleanSupplier step, boolean background) {
        this.background = background;
        this.queue = queue;
        this.step = step;
    }

    /** At least one step starts after this call. Any thread. */
    public void wake() {
        if (wakeUps.getAndIncrement() == 0) {
            queue.add(this);
        }
    }

    /** Urgent lanes take their turns before all others. */
    public void setUrgent(boolean urgent) {
        this.urgent = urgent;
    }

    /** Background lanes give way to all others. */
    public void setBackground(boolean background) {
        this.background = background;
    }

    /** Whether its present step has been found not to end. */
    public boolean isStuck() {
        return stuck;
    }

    /**
     * Whether it has had work for {@link DecodePool#STUCK_NANOS} and ended no step: its own is stuck, or those of all
     * the workers are. Ask often.
     */
    public boolean isStalled(long nowNanos) {
        long passed = Math.max(0, Math.min(LONGEST_COUNTED_NANOS, nowNanos - askedNanos.getAndSet(nowNanos)));
        return wakeUps.get() > 0 && stalledNanos.addAndGet(passed) >= DecodePool.STUCK_NANOS;
    }

    void queueAt(RunQueue other) {
        queue = other;
    }

    boolean isBackground() {
        return background;
    }

    boolean isUrgent() {
        return urgent;
    }

    void setStuck(boolean stuck) {
        this.stuck = stuck;
    }

    boolean step() {
        wakeUps.set(1);
        return step.getAsBoolean();
    }

    void endTurn(boolean more) {
        stalledNanos.set(0);
        if (more || !wakeUps.compareAndSet(1, 0)) {
            queue.add(this);
        }
    }
}
