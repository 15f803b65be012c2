package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.CELLS;
import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What each cell of a view usually shows and how much it varies, and the cells of a new picture that fit neither.
 * Levels are in 256ths of a step of luma. A look is {@link #compare}, then questions, then {@link #learn}.
 */
final class BackgroundModel {
    static final int STEP = 256;

    /** The tolerance of a cell that never varies. */
    private static final double LEAST_CHANGE = 3.3 * STEP;
    /** How far from a cell the light around it is measured. */
    private static final int LIGHT_RADIUS = 3;
    /** Variation is the mean of about this many of the looks that it learns from. */
    private static final int MEMORY_LESSONS = 24;
    /** In the first looks variation may rise faster. A leap would let a passer-by numb the cells on the way. */
    private static final int TRUSTING_LESSONS = 7;

    private final boolean[] ignored;
    private final int[] ignoredCells;
    private final int leastChange;
    private final char[] mean = new char[CELLS];
    /** The mean difference between one look and the next. */
    private final char[] variation = new char[CELLS];
    /** The cells past their tolerance, of which {@link #sign} marks those that nothing explains. */
    private final char[] suspects = new char[CELLS];

    private final byte[] sign = new byte[CELLS];
    private final char[] unexplained = new char[CELLS];
    private byte[] current = new byte[CELLS];
    private byte[] previous = new byte[CELLS];
    private int suspectCount;
    private int lessons;
    private boolean resting;
    private boolean shaking;

    BackgroundModel(double strictness, boolean[] ignored) {
        this.ignored = ignored.clone();
        ignoredCells = IntStream.range(0, CELLS).filter(cell -> ignored[cell]).toArray();
        leastChange = (int) (LEAST_CHANGE * strictness);
    }

    void start(byte[] luma) {
        Arrays.fill(variation, (char) 0);
        lessons = 0;
        replace(luma);
    }

    /** Takes the picture as the background, and keeps what is known of variation. */
    void replace(byte[] luma) {
        take(luma);
        for (int cell = 0; cell < CELLS; cell++) {
            mean[cell] = (char) level(cell);
        }
    }

    /** Copies a picture that is aligned with the background, and marks its changed cells. */
    void compare(byte[] luma, boolean shaking) {
        this.shaking = shaking;
        for (int i = 0; i < suspectCount; i++) {
            sign[suspects[i]] = 0;
        }
        take(luma);
        byte[] current = this.current;
        char[] mean = this.mean;
        char[] variation = this.variation;
        int least = leastChange;
        int count = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            if (magnitude((current[cell] & 0xff) * STEP - mean[cell]) > least + 2 * variation[cell]) {
                suspects[count++] = (char) cell;
            }
        }
        suspectCount = count;
        for (int i = 0; i < count; i++) {
            int cell = suspects[i];
            int unexplained = unexplained(cell);
            if (unexplained > tolerance(cell)) {
                this.unexplained[cell] = (char) unexplained;
                sign[cell] = (byte) Integer.signum(difference(cell));
            }
        }
    }

    /** Ignored cells stay black, so that nothing in them reaches a neighbour's light or edge. */
    private void take(byte[] luma) {
        byte[] spare = previous;
        previous = current;
        current = spare;
        System.arraycopy(luma, 0, current, 0, CELLS);
        for (int cell : ignoredCells) {
            current[cell] = 0;
        }
    }

    /** How much of a cell's difference is left after allowing for the light around it, and for an edge that wavers. */
    private int unexplained(int cell) {
        int x = cell % WIDTH;
        int y = cell / WIDTH;
        int usual = mean[cell];
        int direction = level(cell) > usual ? 1 : -1;
        int across = Math.min(LIGHT_RADIUS, Math.min(x, WIDTH - 1 - x));
        int down = Math.min(LIGHT_RADIUS, Math.min(y, HEIGHT - 1 - y)) * WIDTH;
        int now = 0;
        int before = 0;
        for (int row = -1; row <= 1; row++) {
            int middle = cell + row * down;
            now += (current[middle - across] & 0xff) + (current[middle + across] & 0xff);
            before += mean[middle - across] + mean[middle + across];
        }
        now = (now + (current[cell - down] & 0xff) + (current[cell + down] & 0xff)) * STEP;
        before += mean[cell - down] + mean[cell + down];
        // Light multiplies, but glare and a camera's own controls also add.
        int added = (now - before) / 8;
        int multiplied = (int) ((float) (now - before) * usual / (before + STEP));
        int light = Math.max(0, Math.max(direction * added, direction * multiplied));

        int left = direction * (mean[x > 0 ? cell - 1 : cell] - usual);
        int right = direction * (mean[x < WIDTH - 1 ? cell + 1 : cell] - usual);
        int above = direction * (mean[y > 0 ? cell - WIDTH : cell] - usual);
        int below = direction * (mean[y < HEIGHT - 1 ? cell + WIDTH : cell] - usual);
        int edge = Math.max(0, Math.max(Math.max(left, right), Math.max(above, below)));
        int wavering = shaking ? edge / 2 : Math.min(edge / 2, edge / 8 + 4 * variation[cell]);
        return direction * difference(cell) - light - wavering;
    }

    /** The background's contrast across a cell. */
    int contrast(int cell) {
        int x = cell % WIDTH;
        int across = mean[x > 0 ? cell - 1 : cell] - mean[x < WIDTH - 1 ? cell + 1 : cell];
        int down = mean[cell >= WIDTH ? cell - WIDTH : cell] - mean[cell < CELLS - WIDTH ? cell + WIDTH : cell];
        return Math.max(magnitude(across), magnitude(down));
    }

    /** The largest jump from a cell to one beside it that no change of light, common to both, accounts for. */
    int sharpness(int cell) {
        int x = cell % WIDTH;
        int across = Math.max(jump(cell, x > 0 ? cell - 1 : cell), jump(cell, x < WIDTH - 1 ? cell + 1 : cell));
        int up = jump(cell, cell >= WIDTH ? cell - WIDTH : cell);
        return Math.max(across, Math.max(up, jump(cell, cell < CELLS - WIDTH ? cell + WIDTH : cell)));
    }

    private int jump(int cell, int beside) {
        int added = Math.abs(difference(cell) - difference(beside));
        float gain = (float) (level(cell) + level(beside)) / (mean[cell] + mean[beside] + STEP);
        int multiplied = Math.abs(level(cell) - level(beside) - (int) (gain * (mean[cell] - mean[beside])));
        return ignored[beside] ? 0 : Math.min(added, multiplied);
    }

    /** Moves the background towards the picture. After the first looks it passes over every other one, to save time. */
    void learn(double seconds) {
        boolean trusting = lessons < TRUSTING_LESSONS;
        resting = !resting && !trusting;
        if (resting) {
            return;
        }
        lessons = Math.min(lessons + 1, MEMORY_LESSONS);
        int rate = STEP / lessons;
        // Where looks are far apart, a clock changes at every one, and only its variation tells it from activity.
        int firstAllowance = seconds < 0.4 ? 12 * STEP : 255 * STEP;
        int allowance = trusting ? firstAllowance : 3 * STEP;
        byte[] current = this.current;
        byte[] previous = this.previous;
        char[] mean = this.mean;
        char[] variation = this.variation;
        for (int cell = 0; cell < CELLS; cell++) {
            int level = (current[cell] & 0xff) * STEP;
            int usual = mean[cell];
            mean[cell] = (char) (usual + ((level - usual) >> 2));
            int varies = variation[cell];
            int seen = magnitude(level - (previous[cell] & 0xff) * STEP);
            variation[cell] = (char) (varies + ((Math.min(seen - varies, 2 * varies + allowance) * rate) >> 8));
        }
    }

    int suspectCount() {
        return suspectCount;
    }

    int suspect(int index) {
        return suspects[index];
    }

    /** Whether the cell has become brighter (1) or darker (-1) with no explanation. Otherwise 0. */
    int sign(int cell) {
        return sign[cell];
    }

    /** The unexplained difference of a cell that was marked, as a multiple of its tolerance. */
    float excess(int cell) {
        return (float) unexplained[cell] / tolerance(cell);
    }

    /** Unmarks a cell that has been dealt with. */
    void unmark(int cell) {
        sign[cell] = 0;
    }

    boolean isIgnored(int cell) {
        return ignored[cell];
    }

    int level(int cell) {
        return (current[cell] & 0xff) * STEP;
    }

    int mean(int cell) {
        return mean[cell];
    }

    int variation(int cell) {
        return variation[cell];
    }

    int tolerance(int cell) {
        return leastChange + 2 * variation[cell];
    }

    /** From the background. */
    int difference(int cell) {
        return level(cell) - mean[cell];
    }

    /** Since the look before. */
    int change(int cell) {
        return level(cell) - (previous[cell] & 0xff) * STEP;
    }

    /** {@link Math#abs} with no branch, which the quick compiler would keep and noise would mispredict. */
    private static int magnitude(int value) {
        int negative = value >> 31;
        return (value ^ negative) - negative;
    }
}
