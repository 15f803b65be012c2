package dev.camwall.client.camera.feed;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * How much longer one connection's pictures are on the way than its quickest one was.
 *
 * <p>A picture's offset is its arrival less its timestamp. With a true clock and a clear link that stays level, so the
 * delay is the offset's rise over its floor. The floor creeps up, since a camera's clock may run slow.
 */
final class DelayMeter {
    /** The quickest picture of a short stretch, and the bytes that had come by then. */
    private record Sample(long arrivalNanos, long offsetNanos, long bytes) {}

    private static final long STRETCH_NANOS = 500_000_000;
    private static final int STRETCHES = 9;
    private static final long PROMPT_NANOS = 250_000_000;

    private final Deque<Sample> samples = new ArrayDeque<>();
    private final long startNanos;
    private long newestTimeNanos;
    private long lastArrivalNanos;
    private long floorNanos;
    private long bytes;
    private long stretchStartNanos;
    private Sample quickest;
    private double growth;
    private long lastPromptNanos;
    private double meanBytesPerNano;

    DelayMeter(long arrivalNanos, long timeNanos) {
        startNanos = arrivalNanos;
        stretchStartNanos = arrivalNanos;
        lastArrivalNanos = arrivalNanos;
        lastPromptNanos = arrivalNanos;
        newestTimeNanos = timeNanos;
        floorNanos = offsetNanos();
        quickest = new Sample(arrivalNanos, floorNanos, 0);
    }

    /** {@code drift} is the share of real time that the camera's clock may lose. */
    void onPicture(long arrivalNanos, long timeNanos, int sizeBytes, double drift) {
        floorNanos += (long) (drift * (double) (arrivalNanos - lastArrivalNanos));
        lastArrivalNanos = arrivalNanos;
        // B-frames come after pictures that are later than they are.
        newestTimeNanos = Math.max(newestTimeNanos, timeNanos);
        long offset = offsetNanos();
        floorNanos = Math.min(floorNanos, offset);
        if (offset - floorNanos < PROMPT_NANOS) {
            lastPromptNanos = arrivalNanos;
        }
        boolean newStretch = arrivalNanos - stretchStartNanos >= STRETCH_NANOS;
        if (newStretch) {
            endStretch();
            stretchStartNanos = arrivalNanos;
        }
        if (newStretch || offset < quickest.offsetNanos) {
            quickest = new Sample(arrivalNanos, offset, bytes);
        }
        bytes += sizeBytes;
    }

    private void endStretch() {
        samples.addLast(quickest);
        if (samples.size() > STRETCHES) {
            samples.removeFirst();
        }
        Sample[] all = samples.toArray(Sample[]::new);
        if (all.length < 2) {
            return;
        }
        double[] slopes = new double[all.length - 1];
        for (int i = 0; i < slopes.length; i++) {
            slopes[i] = (double) (all[i + 1].offsetNanos - all[i].offsetNanos)
                    / (double) (all[i + 1].arrivalNanos - all[i].arrivalNanos);
        }
        Arrays.sort(slopes);
        growth = slopes[(slopes.length - 1) / 2];
        meanBytesPerNano =
                (double) (quickest.bytes - all[0].bytes) / (double) (quickest.arrivalNanos - all[0].arrivalNanos);
    }

    long delayNanos() {
        return offsetNanos() - floorNanos;
    }

    /** The offset's steady rise for each second, over the last few. A single step does not count. */
    double growth() {
        return growth;
    }

    /** Whether the delay has built up at less than this share of the time since a picture last came promptly. */
    boolean hasCrept(double share) {
        return (double) (delayNanos() - PROMPT_NANOS) < share * (double) (lastArrivalNanos - lastPromptNanos);
    }

    /** Over the last few seconds, or 0 in the first. */
    double meanBytesPerNano() {
        return meanBytesPerNano;
    }

    long ageNanos() {
        return lastArrivalNanos - startNanos;
    }

    /** Takes the present offset for no delay. */
    void forgive() {
        floorNanos = offsetNanos();
    }

    long offsetNanos() {
        return lastArrivalNanos - newestTimeNanos;
    }
}
