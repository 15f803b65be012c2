package dev.camwall.client.camera.activity;

import dev.camwall.media.picture.Region;
import java.util.List;

/**
 * Tells from a camera's thumbnails whether something moves in its view. It wants about four a second. One thread at a
 * time calls.
 */
public final class ActivityDetector {
    public static final int WIDTH = 128;
    public static final int HEIGHT = 72;
    public static final double DEFAULT_SENSITIVITY = 0.5;

    private static final int CELLS = WIDTH * HEIGHT;
    private static final long LEARNING_NANOS = 2_000_000_000L;

    private final boolean[] ignored;
    private final int threshold;
    private final int[] background = new int[CELLS];
    private boolean started;
    private long startNanos;
    private boolean ready;
    private List<Region> boxes = List.of();

    /**
     * @param sensitivity from 0, for large and clear movement only, to 1
     * @param ignored for each cell, row by row, whether it counts for nothing
     */
    public ActivityDetector(double sensitivity, boolean[] ignored) {
        this.ignored = ignored.clone();
        threshold = (int) (24 - 16 * sensitivity) << 8;
    }

    /** Borrows a thumbnail: {@link #WIDTH} by {@link #HEIGHT} means of luma, row by row. */
    public void look(byte[] luma, long nanos) {
        if (!started) {
            started = true;
            startNanos = nanos;
            for (int i = 0; i < CELLS; i++) background[i] = (luma[i] & 0xff) << 8;
        }
        ready = nanos - startNanos >= LEARNING_NANOS;
        int count = 0;
        int left = WIDTH;
        int right = 0;
        int top = HEIGHT;
        int bottom = 0;
        for (int i = 0; i < CELLS; i++) {
            int difference = ((luma[i] & 0xff) << 8) - background[i];
            background[i] += difference >> 3;
            if (ignored[i] || Math.abs(difference) < threshold) continue;
            count++;
            left = Math.min(left, i % WIDTH);
            right = Math.max(right, i % WIDTH + 1);
            top = Math.min(top, i / WIDTH);
            bottom = i / WIDTH + 1;
        }
        boxes = ready && count >= 4
                ? List.of(new Region(
                        left / (double) WIDTH,
                        top / (double) HEIGHT,
                        (right - left) / (double) WIDTH,
                        (bottom - top) / (double) HEIGHT))
                : List.of();
    }

    /** Forgets the view, as after steering or a change of stream. */
    public void reset() {
        started = false;
        ready = false;
        boxes = List.of();
    }

    /** Whether it has seen enough of the view to judge. Until then it is never active. */
    public boolean isReady() {
        return ready;
    }

    /** Whether something moved at the last look. */
    public boolean isActive() {
        return !boxes.isEmpty();
    }

    /** Where it moved, in shares of the picture: at most four boxes, the largest first, and none unless active. */
    public List<Region> boxes() {
        return boxes;
    }
}
