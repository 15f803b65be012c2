package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.BlockGrid.COUNT;

/** Lays a known view over a picture, and tells which of its landmarks are found. Shifts are in 64ths of the width. */
final class Alignment {
    static final float FOUND = 0.6f;

    /** Under infrared, the dark and the bright side of an edge may change places. */
    private static final float FOUND_INVERTED = -0.8f;

    private static final float CLOSE_FIT = 0.8f;
    private static final int MOST_STEPS = 3;

    private final BlockGrid blocks;
    private final boolean[] found = new boolean[COUNT];
    private int shiftX;
    private int shiftY;
    private int sought;
    private int hits;
    private float fit;

    Alignment(BlockGrid blocks) {
        this.blocks = blocks;
    }

    /** Starts at the shift given, and follows a better fit for a few steps, as a camera shakes. */
    void align(ReferenceView view, Edges picture, int startX, int startY) {
        place(view, picture, startX, startY);
        for (int step = 0; step < MOST_STEPS && fit < CLOSE_FIT; step++) {
            int fromX = shiftX;
            int fromY = shiftY;
            int bestX = fromX;
            int bestY = fromY;
            float best = fit + 0.02f;
            for (int side = 0; side < 4; side++) {
                int sign = side % 2 * 2 - 1;
                place(view, picture, fromX + (side < 2 ? sign : 0), fromY + (side < 2 ? 0 : sign));
                if (fit > best) {
                    best = fit;
                    bestX = shiftX;
                    bestY = shiftY;
                }
            }
            place(view, picture, bestX, bestY);
            if (bestX == fromX && bestY == fromY) return;
        }
    }

    void place(ReferenceView view, Edges picture, int x, int y) {
        shiftX = x;
        shiftY = y;
        sought = 0;
        hits = 0;
        float sum = 0;
        for (int block = 0; block < COUNT; block++) {
            found[block] = false;
            if (!blocks.counts(block) || !view.isLandmark(block) || !Edges.inside(block, x, y)) continue;
            float correlation = view.edges.correlation(block, picture, x, y);
            found[block] = correlation >= FOUND || correlation <= FOUND_INVERTED;
            sought++;
            if (found[block]) hits++;
            sum += found[block] ? Math.abs(correlation) : Math.max(0, correlation);
        }
        fit = sum / Math.max(1, sought);
    }

    boolean found(int block) {
        return found[block];
    }

    int hits() {
        return hits;
    }

    /** The share of the landmarks that is found, of those that the shift leaves in the picture. */
    float share() {
        return hits / (float) Math.max(1, sought);
    }

    /** The landmarks' mean correlation. */
    float fit() {
        return fit;
    }

    int shiftX() {
        return shiftX;
    }

    int shiftY() {
        return shiftY;
    }

    /** Whether the shift is more than wind or a warm bracket would explain. */
    boolean isTurned() {
        return Math.max(Math.abs(shiftX), Math.abs(shiftY)) >= 2;
    }
}
