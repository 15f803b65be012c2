package dev.camwall.client.camera.stream;

import java.util.function.LongSupplier;

/** How hard the decode workers are pressed, second by second. */
public final class DecodeLoad {
    private static final long PERIOD_NANOS = 1_000_000_000;
    private static final double SATURATED = 0.92;

    /** With the workers idler than this, a stream that gives up frames is too heavy for one of them, not for all. */
    private static final double BUSY = 0.6;

    /** One bit for each of the last few periods. With a 2 s GOP, overload gives up frames in at least every other. */
    private static final int RECENT_PERIODS = 0b1111;

    private final int workers;
    private long periodStartNanos;
    private long busyAtStartNanos;
    private long shedAtStart;
    private double busyShare;
    private int pressedPeriods;

    public DecodeLoad(int workers, long nowNanos) {
        this.workers = workers;
        this.periodStartNanos = nowNanos;
    }

    /** Takes the totals so far: the workers' time, and the frames given up to overload, if a period ends. */
    public void update(long busyNanos, LongSupplier countShed, long nowNanos) {
        long elapsed = nowNanos - periodStartNanos;
        if (elapsed >= PERIOD_NANOS) {
            long framesShed = countShed.getAsLong();
            busyShare = (double) (busyNanos - busyAtStartNanos) / (double) elapsed / workers;
            boolean pressed = busyShare > (framesShed > shedAtStart ? BUSY : SATURATED);
            pressedPeriods = pressedPeriods << 1 | (pressed ? 1 : 0);
            periodStartNanos = nowNanos;
            busyAtStartNanos = busyNanos;
            shedAtStart = framesShed;
        }
    }

    /** Streams have just been given up, so the periods so far say nothing of overload from now on. */
    public void onRelieved() {
        pressedPeriods = 0;
    }

    /** One bad moment is not overload. */
    boolean isOverloaded() {
        return (pressedPeriods & 1) != 0 && Integer.bitCount(pressedPeriods & RECENT_PERIODS) >= 2;
    }

    /** From 0 to 1, if streams of this cost were added. A stream never uses more than one worker. */
    double busyShareWith(double cost) {
        return busyShare + cost / workers;
    }
}
