package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;
import static dev.camwall.client.camera.activity.BlockGrid.COLUMNS;
import static dev.camwall.client.camera.activity.BlockGrid.COUNT;
import static dev.camwall.client.camera.activity.BlockGrid.ROWS;
import static dev.camwall.client.camera.activity.BlockGrid.SIDE;

import java.util.Arrays;

/**
 * A thumbnail's edges at three scales. The middle one (64x36) says whether two pictures show the same thing, and the
 * fine one beside the coarse one (32x18) how sharply. Energies are mean squares, in levels of luma.
 */
final class Edges {
    static final int COARSE_WIDTH = WIDTH / 4;
    static final int COARSE_HEIGHT = HEIGHT / 4;

    private static final int HALF_WIDTH = WIDTH / 2;
    private static final int HALF_HEIGHT = HEIGHT / 2;
    private static final int HALF_SIDE = SIDE / 2;
    private static final float SAMPLES = HALF_SIDE * HALF_SIDE;
    /** Gradients have a border of zeros, so that a block at the picture's edge can be shifted a little. */
    private static final int BORDER = 2;

    private static final int STRIDE = HALF_WIDTH + 2 * BORDER;
    /** Turns a block's sum of squares into an energy, at the fine and at the middle scale. */
    private static final float PER_SAMPLE = 1f / 1024;

    final float[] mean = new float[COUNT];
    final float[] fine = new float[COUNT];
    final float[] middle = new float[COUNT];
    final float[] coarse = new float[COUNT];
    /** Sums of 4x4 cells. */
    final short[] coarseLuma = new short[COARSE_WIDTH * COARSE_HEIGHT];

    private final float[] slopeX = new float[COUNT];
    private final float[] slopeY = new float[COUNT];
    private final short[] half = new short[HALF_WIDTH * HALF_HEIGHT];
    private final short[] across = new short[STRIDE * (HALF_HEIGHT + 2 * BORDER)];
    private final short[] down = new short[across.length];

    /** Borrows the thumbnail. */
    void measure(byte[] luma) {
        measureFine(luma);
        shrink(luma);
        measureMiddle();
        measureCoarse();
    }

    /** Whether a block is still in the picture after a shift, in cells of the middle scale. */
    static boolean inside(int block, int shiftX, int shiftY) {
        int x = block % COLUMNS * HALF_SIDE + shiftX;
        int y = block / COLUMNS * HALF_SIDE + shiftY;
        return x >= -BORDER
                && y >= -BORDER
                && x + HALF_SIDE <= HALF_WIDTH + BORDER
                && y + HALF_SIDE <= HALF_HEIGHT + BORDER;
    }

    /** From -1 to 1, how a block's edges agree with those at a shifted place in the other, whatever their contrast. */
    float correlation(int block, Edges other, int shiftX, int shiftY) {
        short[] ownAcross = across;
        short[] ownDown = down;
        short[] otherAcross = other.across;
        short[] otherDown = other.down;
        int start = (block / COLUMNS * HALF_SIDE + BORDER) * STRIDE + block % COLUMNS * HALF_SIDE + BORDER;
        int shift = shiftY * STRIDE + shiftX;
        int product = 0;
        int squares = 0;
        int sumX = 0;
        int sumY = 0;
        for (int row = start; row < start + HALF_SIDE * STRIDE; row += STRIDE) {
            for (int at = row; at < row + HALF_SIDE; at++) {
                int x = otherAcross[at + shift];
                int y = otherDown[at + shift];
                product += x * ownAcross[at] + y * ownDown[at];
                squares += x * x + y * y;
                sumX += x;
                sumY += y;
            }
        }
        float energy = middle[block] / PER_SAMPLE * (squares - (sumX * (float) sumX + sumY * (float) sumY) / SAMPLES);
        return energy < 1 ? 0 : (product - sumX * slopeX[block] - sumY * slopeY[block]) / (float) Math.sqrt(energy);
    }

    /** The Laplacian, on every second row: that is as good a mean for half the work. */
    private void measureFine(byte[] luma) {
        Arrays.fill(fine, 0);
        for (int y = 1; y < HEIGHT - 1; y += 2) {
            int at = y * WIDTH + 1;
            int left = luma[at - 1] & 0xff;
            int centre = luma[at] & 0xff;
            for (int column = 0; column < COLUMNS; column++) {
                int end = y * WIDTH + Math.min(WIDTH - 1, (column + 1) * SIDE);
                int sum = 0;
                for (; at < end; at++) {
                    int right = luma[at + 1] & 0xff;
                    int peak = 4 * centre - left - right - (luma[at - WIDTH] & 0xff) - (luma[at + WIDTH] & 0xff);
                    sum += peak * peak;
                    left = centre;
                    centre = right;
                }
                fine[y / SIDE * COLUMNS + column] += 2 * PER_SAMPLE * sum;
            }
        }
    }

    private void shrink(byte[] luma) {
        short[] to = half;
        for (int y = 0, out = 0; y < HEIGHT; y += 2) {
            for (int at = y * WIDTH, end = at + WIDTH; at < end; at += 2) {
                to[out++] = (short) ((luma[at] & 0xff)
                        + (luma[at + 1] & 0xff)
                        + (luma[at + WIDTH] & 0xff)
                        + (luma[at + WIDTH + 1] & 0xff));
            }
        }
        for (int y = 0, out = 0; y < HALF_HEIGHT; y += 2) {
            for (int at = y * HALF_WIDTH, end = at + HALF_WIDTH; at < end; at += 2) {
                coarseLuma[out++] = (short) (to[at] + to[at + 1] + to[at + HALF_WIDTH] + to[at + HALF_WIDTH + 1]);
            }
        }
    }

    /** A block's mean slope is left out: that is the light's, as often as the scene's. */
    private void measureMiddle() {
        short[] from = half;
        for (int block = 0; block < COUNT; block++) {
            int left = block % COLUMNS * HALF_SIDE;
            int top = block / COLUMNS * HALF_SIDE;
            int squares = 0;
            int sumX = 0;
            int sumY = 0;
            for (int y = top; y < top + HALF_SIDE; y++) {
                int out = (y + BORDER) * STRIDE + BORDER + left;
                int row = Math.min(y, HALF_HEIGHT - 2) * HALF_WIDTH;
                for (int x = left; x < left + HALF_SIDE; x++, out++) {
                    int at = row + Math.min(x, HALF_WIDTH - 2);
                    int falling = from[at + HALF_WIDTH + 1] - from[at];
                    int rising = from[at + 1] - from[at + HALF_WIDTH];
                    across[out] = (short) (falling + rising);
                    down[out] = (short) (falling - rising);
                    squares += 2 * (falling * falling + rising * rising);
                    sumX += falling + rising;
                    sumY += falling - rising;
                }
            }
            slopeX[block] = sumX / SAMPLES;
            slopeY[block] = sumY / SAMPLES;
            middle[block] = Math.max(0, PER_SAMPLE * (squares - sumX * slopeX[block] - sumY * slopeY[block]));
        }
    }

    private void measureCoarse() {
        for (int block = 0; block < COUNT; block++) {
            int column = block % COLUMNS;
            int row = block / COLUMNS;
            int at = 2 * row * COARSE_WIDTH + 2 * column;
            int below = at + COARSE_WIDTH;
            mean[block] = (coarseLuma[at] + coarseLuma[at + 1] + coarseLuma[below] + coarseLuma[below + 1]) / 64f;
            int sideways = steps(at, COARSE_WIDTH, 1, column > 0, column < COLUMNS - 1);
            int downwards = steps(at, 1, COARSE_WIDTH, row > 0, row < ROWS - 1);
            coarse[block] = (sideways + downwards) / (12 * 256f);
        }
    }

    /**
     * The squares of the steps within a block and across two of its sides, so that no edge falls between two blocks.
     * The slope that they all share is left out: a lamp's shading would pass for an edge that has lost its sharpness.
     */
    private int steps(int at, int beside, int ahead, boolean hasBefore, boolean hasAfter) {
        int count = 0;
        int sum = 0;
        int squares = 0;
        int least = Integer.MAX_VALUE;
        int most = Integer.MIN_VALUE;
        for (int place = hasBefore ? -1 : 0; place <= (hasAfter ? 1 : 0); place++) {
            for (int line = 0; line < 2; line++, count++) {
                int from = at + place * ahead + line * beside;
                int step = coarseLuma[from + ahead] - coarseLuma[from];
                sum += step;
                squares += step * step;
                least = Math.min(least, step);
                most = Math.max(most, step);
            }
        }
        int shared = Math.max(least, 0) + Math.min(most, 0);
        return squares - 2 * shared * sum + count * shared * shared;
    }
}
