package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.Edges.COARSE_HEIGHT;
import static dev.camwall.client.camera.activity.Edges.COARSE_WIDTH;

/**
 * Compares the directions of two pictures' coarse edges, which outlast noise and blur. Every edge weighs about the
 * same, so that a printed clock or a lamp cannot outvote the scene.
 */
final class ShiftSearch {
    private static final int COLUMNS = COARSE_WIDTH - 1;
    private static final int ROWS = COARSE_HEIGHT - 1;
    private static final int REACH_X = 20;
    private static final int REACH_Y = 10;
    /** An edge of this height, in sums of 32 cells, has half the full weight: half a level. */
    private static final float SOFTNESS = 16;

    private final BlockGrid blocks;
    private final float[] known = new float[2 * COLUMNS * ROWS];
    private final float[] seen = new float[known.length];
    private float weight;
    private int shiftX;
    private int shiftY;

    ShiftSearch(BlockGrid blocks) {
        this.blocks = blocks;
    }

    /** Returns the correlation with no shift. */
    float compare(Edges view, Edges picture) {
        weight = (float) Math.sqrt(directions(view, known) * directions(picture, seen));
        return weight == 0 ? 0 : product(0, 0) / weight;
    }

    /** How much of that correlation a shift would lose. Broad shading, which many views share, loses none. */
    float peak() {
        float beside = product(2, 0) + product(-2, 0) + product(0, 2) + product(0, -2);
        return weight == 0 ? 0 : (product(0, 0) - beside / 4) / weight;
    }

    /** Finds the best shift other than none, for the pictures last compared. This is the one costly step. */
    void search() {
        float best = Float.NEGATIVE_INFINITY;
        for (int y = -REACH_Y; y <= REACH_Y; y++) {
            for (int x = -REACH_X; x <= REACH_X; x++) {
                float score = product(x, y) / (float) Math.sqrt((COLUMNS - Math.abs(x)) * (ROWS - Math.abs(y)));
                if (score > best && (x != 0 || y != 0)) {
                    best = score;
                    shiftX = 2 * x;
                    shiftY = 2 * y;
                }
            }
        }
    }

    /** In 64ths of the width, as {@link Alignment} takes it. */
    int shiftX() {
        return shiftX;
    }

    int shiftY() {
        return shiftY;
    }

    private float product(int x, int y) {
        float[] from = known;
        float[] to = seen;
        int shift = 2 * (y * COLUMNS + x);
        float sum = 0;
        for (int row = Math.max(0, -y); row < Math.min(ROWS, ROWS - y); row++) {
            int end = 2 * (row * COLUMNS + Math.min(COLUMNS, COLUMNS - x));
            for (int at = 2 * (row * COLUMNS + Math.max(0, -x)); at < end; at += 2) {
                sum += from[at] * to[at + shift] + from[at + 1] * to[at + shift + 1];
            }
        }
        return sum;
    }

    /** Returns their energy. */
    private float directions(Edges edges, float[] out) {
        short[] luma = edges.coarseLuma;
        float energy = 0;
        for (int y = 0, to = 0; y < ROWS; y++) {
            for (int x = 0; x < COLUMNS; x++, to += 2) {
                int at = y * COARSE_WIDTH + x;
                boolean counts = blocks.counts(y / 2 * BlockGrid.COLUMNS + x / 2)
                        && blocks.counts((y + 1) / 2 * BlockGrid.COLUMNS + (x + 1) / 2);
                int falling = counts ? luma[at + COARSE_WIDTH + 1] - luma[at] : 0;
                int rising = counts ? luma[at + 1] - luma[at + COARSE_WIDTH] : 0;
                float scale = 1 / (Math.abs(falling) + Math.abs(rising) + SOFTNESS);
                out[to] = falling * scale;
                out[to + 1] = rising * scale;
                energy += out[to] * out[to] + out[to + 1] * out[to + 1];
            }
        }
        return energy;
    }
}
