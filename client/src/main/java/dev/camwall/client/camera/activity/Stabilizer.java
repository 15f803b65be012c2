package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.CELLS;
import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;
import static dev.camwall.client.camera.activity.BackgroundModel.STEP;

/** Undoes a camera's shaking: moves each picture back onto the background, by fractions of a cell. */
final class Stabilizer {
    /** Looks for which a camera still counts as shaking, since it passes through rest on each swing. */
    private static final int SHAKING_LOOKS = 8;
    /** Looks at one displacement, after which that is the camera's new rest. */
    private static final int SETTLING_LOOKS = 12;

    private final BackgroundModel background;
    private final ShakeEstimator estimator;
    private final byte[] aligned = new byte[CELLS];
    /** The last two pictures, as they came. */
    private byte[] current = new byte[CELLS];

    private byte[] previous = new byte[CELLS];
    private Shake last = Shake.NONE;
    private int shakingLooks;
    private int settledLooks;

    Stabilizer(BackgroundModel background) {
        this.background = background;
        estimator = new ShakeEstimator(background);
    }

    void reset() {
        estimator.reset();
        last = Shake.NONE;
        shakingLooks = 0;
        settledLooks = 0;
    }

    boolean isShaking() {
        return shakingLooks > 0;
    }

    /** The picture itself if the camera is at rest, or else a copy that holds until the next call. */
    byte[] align(byte[] luma) {
        byte[] spare = previous;
        previous = current;
        current = spare;
        System.arraycopy(luma, 0, current, 0, CELLS);
        Shake shake = estimator.estimate(luma, isShaking());
        settledLooks = shake.distanceTo(last) < 0.05 ? settledLooks + 1 : 0;
        last = shake;
        if (shake.equals(Shake.NONE)) {
            shakingLooks = Math.max(0, shakingLooks - 1);
            return luma;
        }
        if (settledLooks >= SETTLING_LOOKS) {
            background.replace(luma);
            reset();
            return luma;
        }
        shakingLooks = SHAKING_LOOKS;
        warp(luma, shake);
        return aligned;
    }

    /**
     * The change since the look before, in the unaligned pictures, at the place that now shows this cell of the
     * background. A printed clock has none, although aligning moves it about.
     */
    int changeInFrame(int cell) {
        int row = cell / WIDTH;
        int x = Math.max(0, Math.min(WIDTH - 1, (int) (last.xOf(cell % WIDTH, row) + 0.5)));
        int y = Math.max(0, Math.min(HEIGHT - 1, (int) (last.yOf(cell % WIDTH, row) + 0.5)));
        return ((current[y * WIDTH + x] & 0xff) - (previous[y * WIDTH + x] & 0xff)) * STEP;
    }

    /** Positions are in 65536ths of a cell. What has left the picture, or comes from an ignored cell, is unchanged. */
    private void warp(byte[] luma, Shake shake) {
        int slope = (int) (shake.roll() * 65536);
        for (int y = 0; y < HEIGHT; y++) {
            int fromX = (int) (shake.xOf(0, y) * 65536);
            int fromY = (int) (shake.yOf(0, y) * 65536);
            for (int cell = y * WIDTH; cell < (y + 1) * WIDTH; cell++, fromX += 65536, fromY += slope) {
                int column = fromX >> 16;
                int row = fromY >> 16;
                int from = row * WIDTH + column;
                boolean inside = (column | row | (WIDTH - 2 - column) | (HEIGHT - 2 - row)) >= 0;
                int level = inside && !background.isIgnored(from)
                        ? ShakePatch.interpolate(luma, from, (fromX >> 8) & 0xff, (fromY >> 8) & 0xff)
                        : background.mean(cell);
                aligned[cell] = (byte) ((level + STEP / 2) >> 8);
            }
        }
    }
}
