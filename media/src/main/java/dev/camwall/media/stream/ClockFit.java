package dev.camwall.media.stream;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Compares a camera's timestamps with real time, over some pictures of one connection. An opening burst, a stall and
 * B-frames do not sway it. One thread at a time calls.
 */
public final class ClockFit {
    /** Of the pictures that come within this time the last is used, which in a burst has waited the least. */
    private static final long STRETCH_NANOS = 200_000_000;

    private static final int LEAST_STRETCHES = 3;
    private static final long LEAST_SPAN_NANOS = 1_500_000_000;

    /** A clock is right if it is off by less than this share, or by no more than jitter would account for. */
    private static final double TOLERANCE = 0.02;

    private static final double JITTER_NANOS = 120e6;

    private final int clockRate;
    private long[] arrivals = new long[64];
    private long[] timestamps = new long[64];
    private int count;

    /**
     * What the pictures show.
     *
     * @param speed the camera's seconds in a real one
     */
    public record Rates(double speed, double picturesPerSecond, boolean isClockWrong) {}

    public ClockFit(int clockRate) {
        this.clockRate = clockRate;
    }

    /** In the order of arrival. */
    public void add(long arrivalNanos, long timestamp) {
        if (count == arrivals.length) {
            arrivals = Arrays.copyOf(arrivals, 2 * count);
            timestamps = Arrays.copyOf(timestamps, 2 * count);
        }
        arrivals[count] = arrivalNanos;
        timestamps[count++] = timestamp;
    }

    public int count() {
        return count;
    }

    /** From the first arrival to the last. */
    public long spanNanos() {
        return count == 0 ? 0 : arrivals[count - 1] - arrivals[0];
    }

    /** Empty if too little has come to tell. */
    public Optional<Rates> rates() {
        int[] samples = lastOfEachStretch();
        if (samples.length < LEAST_STRETCHES || spanNanos() < LEAST_SPAN_NANOS) {
            return Optional.empty();
        }
        // Reordered pictures are sent at the pace at which they are taken.
        Arrays.sort(timestamps, 0, count);
        double speed = perSecond(samples, picture -> timestamps[picture]) / clockRate;
        boolean wrong = Math.abs(speed - 1) > Math.max(TOLERANCE, JITTER_NANOS / (double) spanNanos());
        return Optional.of(new Rates(speed, perSecond(samples, picture -> picture), wrong));
    }

    /** The stretch at the end may be part of a burst, and is left out. */
    private int[] lastOfEachStretch() {
        IntStream.Builder samples = IntStream.builder();
        for (int first = 0, next = 1; next < count; next++) {
            if (arrivals[next] - arrivals[first] >= STRETCH_NANOS) {
                samples.add(next - 1);
                first = next;
            }
        }
        return samples.build().toArray();
    }

    /** The median slope over a quarter of the samples, so that a single step is in fewer than half of the slopes. */
    private double perSecond(int[] samples, IntToLongFunction value) {
        int apart = Math.max(1, samples.length / 4);
        double[] slopes = new double[samples.length - apart];
        for (int i = 0; i < slopes.length; i++) {
            int from = samples[i];
            int to = samples[i + apart];
            slopes[i] = 1e9
                    * (double) (value.applyAsLong(to) - value.applyAsLong(from))
                    / (double) Math.max(1, arrivals[to] - arrivals[from]);
        }
        Arrays.sort(slopes);
        return slopes[(slopes.length - 1) / 2];
    }
}
