package dev.camwall.renderer.slice;

import dev.camwall.media.base.NanoClock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Gives one screen's slow drawings a few milliseconds between its wall frames, each in turn. Render thread only. */
public final class Slicer {
    /** About as long as a live picture has to wait. */
    static final long SLICE_NANOS = 3_000_000;

    private static final long LONGEST_SLICE_NANOS = 20_000_000;

    private final boolean on;
    private final NanoClock clock;
    private final LongConsumer onPicture;

    /** In the order of their starts. */
    private final List<SlicedJob> running = new ArrayList<>();

    private int turn;

    /** {@code onPicture} is told how long each finished picture took to draw. */
    public Slicer(boolean on, NanoClock clock, LongConsumer onPicture) {
        this.on = on;
        this.clock = clock;
        this.onPicture = onPicture;
    }

    /** If not, everything is drawn within its wall frame. */
    public boolean isOn() {
        return on;
    }

    public SlicedJob newJob() {
        return new SlicedJob(this);
    }

    public boolean isBusy() {
        return !running.isEmpty();
    }

    /**
     * Draws for one slice, and leaves any framebuffer bound. Returns whether there was anything to draw.
     *
     * @param frameNanos how long a wall frame takes. A slice is no shorter, or slow frames would leave it little time.
     */
    public boolean advance(long frameNanos) {
        if (!isBusy()) {
            return false;
        }
        // One more band may take a whole slice.
        long nanosAllowed = Math.max(SLICE_NANOS / 2, Math.min(frameNanos, LONGEST_SLICE_NANOS));
        long start = clock.nanos();
        do {
            long nanos = next().drawBand(clock);
            if (nanos >= 0) {
                onPicture.accept(nanos);
            }
        } while (isBusy() && clock.nanos() - start < nanosAllowed);
        return true;
    }

    private SlicedJob next() {
        do {
            turn = (turn + 1) % running.size();
        } while (!isFirstInItsQueue(turn));
        return running.get(turn);
    }

    private boolean isFirstInItsQueue(int index) {
        for (int i = 0; i < index; i++) {
            if (running.get(i).queue().equals(running.get(index).queue())) {
                return false;
            }
        }
        return true;
    }

    void add(SlicedJob job) {
        running.add(job);
    }

    void remove(SlicedJob job) {
        running.remove(job);
    }
}
