package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;

import java.util.Arrays;

/**
 * Measures how far a picture has moved from the background, on small patches of steady detail from all over it. Each
 * patch has one vote, so neither a passing lorry nor a printed clock decides. Whole cells are found by search, and
 * fractions by the method of Lucas and Kanade.
 */
final class ShakeEstimator {
    /** The largest shift, in cells. */
    private static final int REACH = 5;

    private static final int MARGIN = 2;
    private static final int BLOCK_COLUMNS = 8;
    private static final int BLOCK_ROWS = 4;
    private static final int BLOCKS = BLOCK_COLUMNS * BLOCK_ROWS;
    private static final int BLOCK_WIDTH = (WIDTH - 2 * MARGIN) / BLOCK_COLUMNS;
    private static final int BLOCK_HEIGHT = (HEIGHT - 2 * MARGIN) / BLOCK_ROWS;
    private static final int LEAST_PATCHES = 3;
    /** A smaller shift, in cells, is within what any edge is allowed. */
    private static final double LEAST_SHIFT = 0.08;
    /** Past this misfit, the shift may be more than a fraction of a cell. */
    private static final double POOR_FIT = 0.3;
    /** A shift is believed if it leaves less than this share of the misfit. */
    private static final double CLEAR_GAIN = 0.75;
    /** A search is costly, and a still camera with a coarse picture would ask for one at every look. */
    private static final int SEARCH_PAUSE_LOOKS = 4;

    private final ShakePatch[] patches = new ShakePatch[BLOCKS];
    /** The normal equations for x, y and roll: three rows of three factors and a sum. */
    private final double[] equations = new double[12];

    private int nextBlock = -1;
    private int usable;
    private int looksUntilSearch;

    ShakeEstimator(BackgroundModel background) {
        Arrays.setAll(patches, block -> new ShakePatch(background));
    }

    void reset() {
        nextBlock = -1;
        looksUntilSearch = 0;
    }

    /** {@link Shake#NONE} unless a shift fits the picture clearly better. */
    Shake estimate(byte[] luma, boolean shaking) {
        renewPatches();
        if (usable < LEAST_PATCHES) {
            return Shake.NONE;
        }
        double atRest = measure(luma, Shake.NONE);
        Shake shake = solve(Shake.NONE);
        looksUntilSearch = Math.max(0, looksUntilSearch - 1);
        if (atRest > POOR_FIT && looksUntilSearch == 0) {
            Shake whole = search(luma);
            boolean found = !whole.equals(Shake.NONE);
            shake = found ? whole : shake;
            looksUntilSearch = found || shaking ? 0 : SEARCH_PAUSE_LOOKS;
        }
        double misfit = atRest;
        for (int round = 0; round < 3; round++) {
            if (!isWorthUndoing(shake)) {
                return Shake.NONE;
            }
            misfit = measure(luma, shake);
            Shake before = shake;
            shake = solve(shake);
            if (shake.distanceTo(before) < LEAST_SHIFT) {
                break;
            }
        }
        return misfit < CLEAR_GAIN * atRest && isWorthUndoing(shake) ? shake : Shake.NONE;
    }

    private static boolean isWorthUndoing(Shake shake) {
        double distance = shake.distanceTo(Shake.NONE);
        return distance >= LEAST_SHIFT && distance < 3 * REACH;
    }

    /** All at first, and then two at each look. */
    private void renewPatches() {
        int count = nextBlock < 0 ? BLOCKS : 2;
        for (int i = 0; i < count; i++) {
            nextBlock = (nextBlock + 1) % BLOCKS;
            patches[nextBlock].choose(
                    MARGIN + nextBlock % BLOCK_COLUMNS * BLOCK_WIDTH,
                    MARGIN + nextBlock / BLOCK_COLUMNS * BLOCK_HEIGHT,
                    BLOCK_WIDTH,
                    BLOCK_HEIGHT);
        }
        usable = 0;
        for (ShakePatch patch : patches) {
            usable += patch.isUsable() ? 1 : 0;
        }
    }

    /** The shift by whole cells that fits best. Of two that fit alike, as on a fence, the smaller. */
    private Shake search(byte[] luma) {
        double best = Double.MAX_VALUE;
        int bestX = 0;
        int bestY = 0;
        // Outwards from rest, so that a good fit comes early and cuts the other sums short.
        for (int i = 0; i <= 2 * REACH; i++) {
            int y = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
            for (int j = 0; j <= 2 * REACH; j++) {
                int x = j % 2 == 0 ? j / 2 : -(j + 1) / 2;
                double sum = 0.02 * usable * (Math.abs(x) + Math.abs(y));
                for (int block = 0; block < BLOCKS && sum < best; block++) {
                    sum += patches[block].isUsable() ? patches[block].roughMisfit(luma, x, y) : 0;
                }
                if (sum < best) {
                    best = sum;
                    bestX = x;
                    bestY = y;
                }
            }
        }
        return new Shake(bestX, bestY, 0);
    }

    /** The patches' mean misfit, from 0 to 1. Leaves the equations for {@link #solve}. */
    private double measure(byte[] luma, Shake shake) {
        Arrays.fill(equations, 0);
        double sum = 0;
        for (ShakePatch patch : patches) {
            sum += patch.isUsable() ? patch.measure(luma, shake, equations) : 0;
        }
        return sum / usable;
    }

    /** One step of Gauss and Newton. Damping holds still what the view cannot tell, such as a shift along stripes. */
    private Shake solve(Shake from) {
        double[] e = equations;
        double damping = 0.01 * (e[0] + e[5]) + 1e-9;
        e[0] += damping;
        e[5] += damping;
        e[10] += damping * WIDTH * HEIGHT / 4;
        for (int pivot = 0; pivot < 3; pivot++) {
            for (int row = 0; row < 3; row++) {
                double factor = row == pivot ? 0 : e[row * 4 + pivot] / e[pivot * 5];
                for (int column = 0; column < 4; column++) {
                    e[row * 4 + column] -= factor * e[pivot * 4 + column];
                }
            }
        }
        return new Shake(from.x() - e[3] / e[0], from.y() - e[7] / e[5], from.roll() - e[11] / e[10]);
    }
}
