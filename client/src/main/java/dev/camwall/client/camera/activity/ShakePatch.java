package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;
import static dev.camwall.client.camera.activity.BackgroundModel.STEP;

/** A square of the background, by which shaking is measured. Levels and slopes are in steps from their means. */
final class ShakePatch {
    private static final int SIDE = 4;
    private static final int AREA = SIDE * SIDE;
    /** A fainter edge is lost in noise. */
    private static final int LEAST_EDGE = 12 * STEP;

    private final BackgroundModel background;
    private final float[] levels = new float[AREA];
    private final float[] slopesX = new float[AREA];
    private final float[] slopesY = new float[AREA];
    private boolean usable;
    private int left;
    private int top;
    private float energy;
    private float xx;
    private float xy;
    private float yy;
    /** Stands in where a shift takes the patch out of the picture, so that leaving is no gain. */
    private double misfitAtRest;

    ShakePatch(BackgroundModel background) {
        this.background = background;
    }

    /** Whether its block has an edge to hold on to. */
    boolean isUsable() {
        return usable;
    }

    /** Moves to the steepest steady edge of a block. */
    void choose(int blockLeft, int blockTop, int width, int height) {
        int best = 0;
        for (int y = blockTop + 1; y < blockTop + height - 2; y++) {
            for (int x = blockLeft + 1; x < blockLeft + width - 1; x++) {
                int cell = y * WIDTH + x;
                int score = Math.abs(slope(cell, 1)) + Math.abs(slope(cell, WIDTH)) - 2 * background.variation(cell);
                if (score > best && !touchesIgnored(x - 1, y - 1)) {
                    best = score;
                    left = x - 1;
                    top = y - 1;
                }
            }
        }
        usable = best > LEAST_EDGE;
        if (usable) {
            copy();
        }
    }

    private int slope(int cell, int stride) {
        return background.mean(cell + stride) - background.mean(cell - stride);
    }

    private boolean touchesIgnored(int x, int y) {
        for (int row = y - 1; row <= y + SIDE; row++) {
            for (int column = x - 1; column <= x + SIDE; column++) {
                if (background.isIgnored(row * WIDTH + column)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void copy() {
        for (int i = 0; i < AREA; i++) {
            int cell = top * WIDTH + left + offset(i);
            levels[i] = background.mean(cell) / (float) STEP;
            slopesX[i] = slope(cell, 1) / (2f * STEP);
            slopesY[i] = slope(cell, WIDTH) / (2f * STEP);
        }
        centre(levels);
        centre(slopesX);
        centre(slopesY);
        energy = dot(levels, levels) + AREA;
        xx = dot(slopesX, slopesX);
        xy = dot(slopesX, slopesY);
        yy = dot(slopesY, slopesY);
    }

    /** From 0 to 1, at a shift by whole cells. */
    double roughMisfit(byte[] luma, int x, int y) {
        if (!isInside(left + x, top + y)) {
            return misfitAtRest;
        }
        int corner = (top + y) * WIDTH + left + x;
        float sum = 0;
        float squares = 0;
        for (int i = 0; i < AREA; i++) {
            float error = (luma[corner + offset(i)] & 0xff) - levels[i];
            sum += error;
            squares += error * error;
        }
        float misfit = (squares - sum * sum / AREA) / energy;
        return misfit < 1 ? misfit : 1;
    }

    /** The misfit from 0 to 1. Adds to the equations, the less the worse it fits. */
    double measure(byte[] luma, Shake shake, double[] equations) {
        int x = (int) ((shake.xOf(left, top) + WIDTH) * 256) - WIDTH * 256;
        int y = (int) ((shake.yOf(left, top) + HEIGHT) * 256) - HEIGHT * 256;
        if (!isInside(x >> 8, y >> 8)) {
            return misfitAtRest;
        }
        int corner = (y >> 8) * WIDTH + (x >> 8);
        float sum = 0;
        float squares = 0;
        float alongX = 0;
        float alongY = 0;
        for (int i = 0; i < AREA; i++) {
            float error = interpolate(luma, corner + offset(i), x & 0xff, y & 0xff) * (1f / STEP) - levels[i];
            sum += error;
            squares += error * error;
            alongX += error * slopesX[i];
            alongY += error * slopesY[i];
        }
        double misfit = Math.max(0, squares - sum * sum / AREA) / energy;
        double weight = 1 / (energy * (1 + 16 * misfit * misfit));
        // How far a roll moves this patch.
        double rollX = HEIGHT / 2.0 - top;
        double rollY = left - WIDTH / 2.0;
        double xRoll = xx * rollX + xy * rollY;
        double yRoll = xy * rollX + yy * rollY;
        add(equations, 0, weight, xx, xy, xRoll, alongX);
        add(equations, 4, weight, xy, yy, yRoll, alongY);
        add(equations, 8, weight, xRoll, yRoll, xRoll * rollX + yRoll * rollY, alongX * rollX + alongY * rollY);
        misfit = misfit < 1 ? misfit : 1;
        if (x == left * 256 && y == top * 256) {
            misfitAtRest = misfit;
        }
        return misfit;
    }

    private static void add(double[] equations, int row, double weight, double x, double y, double roll, double sum) {
        equations[row] += weight * x;
        equations[row + 1] += weight * y;
        equations[row + 2] += weight * roll;
        equations[row + 3] += weight * sum;
    }

    /** The level between a cell and its neighbours to the right and below. Fractions and result are in 256ths. */
    static int interpolate(byte[] luma, int cell, int right, int down) {
        int upper = (luma[cell] & 0xff) * (256 - right) + (luma[cell + 1] & 0xff) * right;
        int lower = (luma[cell + WIDTH] & 0xff) * (256 - right) + (luma[cell + WIDTH + 1] & 0xff) * right;
        return (upper * (256 - down) + lower * down) >> 8;
    }

    private static boolean isInside(int left, int top) {
        return left >= 0 && top >= 0 && left + SIDE < WIDTH && top + SIDE < HEIGHT;
    }

    /** From a patch's corner to one of its cells. */
    private static int offset(int index) {
        return (index >> 2) * WIDTH + (index & 3);
    }

    private static void centre(float[] values) {
        float sum = 0;
        for (float value : values) {
            sum += value;
        }
        for (int i = 0; i < AREA; i++) {
            values[i] -= sum / AREA;
        }
    }

    private static float dot(float[] first, float[] second) {
        float sum = 0;
        for (int i = 0; i < AREA; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }
}
