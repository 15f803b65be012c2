package dev.camwall.client.camera.activity;

import dev.camwall.media.picture.Region;
import java.util.List;

/**
 * Tells from a camera's thumbnails whether something moves in its view. Each is aligned with the learnt background by
 * the {@link Stabilizer}, and the {@link BackgroundModel} finds the cells that differ. The {@link BlobFinder} joins
 * those into blobs, and the {@link BlobTracker} waits for one that travels. It wants about four thumbnails a second.
 * One thread at a time calls.
 */
public final class ActivityDetector {
    public static final int WIDTH = 128;
    public static final int HEIGHT = 72;
    public static final double DEFAULT_SENSITIVITY = 0.5;

    static final int CELLS = WIDTH * HEIGHT;

    private static final int LEARNING_LOOKS = 8;
    /** Rates of learning are given for each look, so looks that come sooner than this are passed over. */
    private static final long SHORTEST_GAP_NANOS = 140_000_000L;
    /** After a longer gap, nothing can be followed from one look to the next. */
    private static final long LONGEST_GAP_NANOS = 5_000_000_000L;

    private final BackgroundModel background;
    private final Stabilizer stabilizer;
    private final BlobFinder finder;
    private final BlobTracker tracker;
    private long lastNanos;
    private int looks;

    /**
     * @param sensitivity from 0, for large and clear movement only, to 1
     * @param ignored for each cell, row by row, whether it counts for nothing
     */
    public ActivityDetector(double sensitivity, boolean[] ignored) {
        double strictness = Math.pow(2, 2 * (DEFAULT_SENSITIVITY - sensitivity));
        background = new BackgroundModel(strictness, ignored);
        stabilizer = new Stabilizer(background);
        finder = new BlobFinder(background, stabilizer);
        tracker = new BlobTracker(strictness, new SwayCheck(background));
    }

    /** Borrows a thumbnail: {@link #WIDTH} by {@link #HEIGHT} means of luma, row by row. */
    public void look(byte[] luma, long nanos) {
        long gapNanos = nanos - lastNanos;
        if (gapNanos < 0 || gapNanos > LONGEST_GAP_NANOS) {
            reset();
        }
        if (looks > 0 && gapNanos < SHORTEST_GAP_NANOS) {
            return;
        }
        lastNanos = nanos;
        if (looks == 0) {
            background.start(luma);
            stabilizer.reset();
        } else {
            background.compare(stabilizer.align(luma), stabilizer.isShaking());
            double seconds = gapNanos / 1e9;
            tracker.follow(finder.find(), seconds);
            if (isReady()) {
                tracker.judge();
            }
            background.learn(seconds);
        }
        looks = Math.min(looks + 1, LEARNING_LOOKS);
    }

    /** Forgets the view, as after steering or a change of stream. */
    public void reset() {
        looks = 0;
        tracker.reset();
    }

    /** Whether it has seen enough of the view to judge. Until then it is never active. */
    public boolean isReady() {
        return looks == LEARNING_LOOKS;
    }

    /** Whether something moved at the last look. */
    public boolean isActive() {
        return !boxes().isEmpty();
    }

    /** Where it moved, in shares of the picture: at most four boxes, the largest first, and none unless active. */
    public List<Region> boxes() {
        return tracker.boxes();
    }
}
