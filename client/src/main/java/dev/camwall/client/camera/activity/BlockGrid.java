package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;

import java.util.Arrays;

/**
 * The 16x9 blocks in which a thumbnail is judged for tampering, and which of them count. The top and bottom rows never
 * do: a camera prints its clock and name there, which stay sharp and in place whatever is done to it.
 */
final class BlockGrid {
    static final int SIDE = 8;
    static final int COLUMNS = WIDTH / SIDE;
    static final int ROWS = HEIGHT / SIDE;
    static final int COUNT = COLUMNS * ROWS;

    /** How many cells beyond a block enter its edges. */
    private static final int REACH = 2;

    private final boolean[] ignored = new boolean[COUNT];
    private final float[] sorted = new float[COUNT];
    private boolean[] flagged = new boolean[0];
    private int counted;

    BlockGrid() {
        ignore(new boolean[WIDTH * HEIGHT]);
    }

    /** Leaves out every block that a flagged cell could change. */
    void ignore(boolean[] cells) {
        flagged = cells.clone();
        counted = 0;
        for (int block = 0; block < COUNT; block++) {
            int left = block % COLUMNS * SIDE;
            int top = block / COLUMNS * SIDE;
            boolean touched = block < COLUMNS || block >= COUNT - COLUMNS;
            for (int y = Math.max(0, top - 1); y < Math.min(HEIGHT, top + SIDE + REACH); y++) {
                for (int x = Math.max(0, left - 1); x < Math.min(WIDTH, left + SIDE + REACH); x++) {
                    touched |= cells[y * WIDTH + x];
                }
            }
            ignored[block] = touched;
            if (!touched) counted++;
        }
    }

    /** Makes the flagged cells black, and notes the blocks that they are in. Returns whether that changed anything. */
    boolean erase(byte[] luma, boolean[] erased) {
        boolean changed = false;
        for (int cell = 0; cell < flagged.length; cell++) {
            if (!flagged[cell]) continue;
            int block = cell / WIDTH / SIDE * COLUMNS + cell % WIDTH / SIDE;
            changed |= luma[cell] != 0 || !erased[block];
            luma[cell] = 0;
            erased[block] = true;
        }
        return changed;
    }

    boolean counts(int block) {
        return !ignored[block];
    }

    int counted() {
        return counted;
    }

    /** The value that this share of the counted blocks lies under. */
    float quantile(float[] values, float share) {
        int size = 0;
        for (int block = 0; block < COUNT; block++) {
            if (!ignored[block]) sorted[size++] = values[block];
        }
        return quantile(sorted, size, share);
    }

    /** Sorts the first values in place. Zero if there are none. */
    static float quantile(float[] values, int size, float share) {
        Arrays.sort(values, 0, size);
        return size == 0 ? 0 : values[(int) (size * share)];
    }
}
