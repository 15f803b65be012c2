package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.CELLS;
import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;
import static dev.camwall.client.camera.activity.BackgroundModel.STEP;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Joins changed cells into blobs, and keeps those that look like a thing on the move rather than light or weather. */
final class BlobFinder {
    private static final int MOST_BLOBS = 24;
    private static final double LEAST_STRENGTH = 1.5;
    /** A large blob has this many cells, with this mean difference. */
    private static final int LARGE_CELLS = 30;

    private static final int LARGE_DIFFERENCE = 30 * STEP;
    /** A mean difference that a cloud's edge does not reach. */
    private static final int STARK_DIFFERENCE = 85 * STEP;
    /** How many times as much as its surroundings a small blob must have changed. */
    private static final double LEAST_PROMINENCE = 2.5;

    private static final Comparator<Blob> STRONGEST_FIRST =
            Comparator.comparingDouble(Blob::strength).reversed();

    private final BackgroundModel background;
    private final Stabilizer stabilizer;
    private final List<Blob> blobs = new ArrayList<>();
    /** The cells of the blob in hand, which the next fields describe. */
    private final char[] members = new char[CELLS];

    private int count;
    private int sign;
    private int left;
    private int top;
    private int right;
    private int bottom;

    BlobFinder(BackgroundModel background, Stabilizer stabilizer) {
        this.stabilizer = stabilizer;
        this.background = background;
    }

    /** The strongest first. The list holds until the next call. */
    List<Blob> find() {
        blobs.clear();
        for (int i = 0; i < background.suspectCount(); i++) {
            int cell = background.suspect(i);
            if (background.sign(cell) != 0) {
                gather(cell);
                judge();
            }
        }
        blobs.sort(STRONGEST_FIRST);
        while (blobs.size() > MOST_BLOBS) {
            blobs.remove(blobs.size() - 1);
        }
        return blobs;
    }

    private void gather(int first) {
        sign = background.sign(first);
        background.unmark(first);
        members[0] = (char) first;
        count = 1;
        left = WIDTH;
        top = HEIGHT;
        right = 0;
        bottom = 0;
        for (int i = 0; i < count; i++) {
            int x = members[i] % WIDTH;
            int y = members[i] / WIDTH;
            left = Math.min(left, x);
            top = Math.min(top, y);
            right = Math.max(right, x + 1);
            bottom = Math.max(bottom, y + 1);
            for (int row = Math.max(0, y - 1); row < Math.min(HEIGHT, y + 2); row++) {
                for (int column = Math.max(0, x - 1); column < Math.min(WIDTH, x + 2); column++) {
                    int cell = row * WIDTH + column;
                    if (background.sign(cell) == sign) {
                        background.unmark(cell);
                        members[count++] = (char) cell;
                    }
                }
            }
        }
    }

    private void judge() {
        double strength = 0;
        double x = 0;
        double y = 0;
        int difference = 0;
        int change = 0;
        int growth = 0;
        int contrast = 0;
        for (int i = 0; i < count; i++) {
            int cell = members[i];
            int row = cell / WIDTH;
            double weight = background.excess(cell);
            strength += weight;
            x += weight * (cell % WIDTH);
            y += weight * row;
            difference += sign * background.difference(cell);
            change += sign * background.change(cell);
            contrast += background.contrast(cell);
            growth += Math.max(0, sign * background.change(cell));
        }
        boolean hasStopped = growth <= difference / 10;
        if (strength < LEAST_STRENGTH || hasStopped || isPrinted(growth)) {
            return;
        }
        int meanDifference = difference / count;
        boolean large = count >= LARGE_CELLS && meanDifference > LARGE_DIFFERENCE;
        boolean stark = large && meanDifference > STARK_DIFFERENCE && strength > 4 * count;
        boolean lingers = change < 0.85 * difference;
        if ((!lingers || advance() > (large ? 0.3 : 0.08))
                && (stark || hasOutline(meanDifference, large))
                && (large || strength / count > LEAST_PROMINENCE * unrestAround())) {
            boolean onDetail = !large && contrast > difference;
            blobs.add(new Blob(
                    sign, strength, large, lingers, onDetail, x / strength, y / strength, left, top, right, bottom));
        }
    }

    /** Whether it has kept its place in the frame of a shaking camera, and has grown only by being aligned. */
    private boolean isPrinted(int growth) {
        if (!stabilizer.isShaking()) {
            return false;
        }
        int inFrame = 0;
        for (int i = 0; i < count; i++) {
            inFrame += Math.max(0, sign * stabilizer.changeInFrame(members[i]));
        }
        return inFrame < growth / 4;
    }

    /** By how many cells the weight of these same cells has shifted since the last look. Growing light shifts none. */
    private double advance() {
        double now = 0;
        double nowX = 0;
        double nowY = 0;
        double before = 1;
        double beforeX = 0;
        double beforeY = 0;
        for (int i = 0; i < count; i++) {
            int cell = members[i];
            int x = cell % WIDTH - left;
            int y = cell / WIDTH - top;
            double weight = sign * background.difference(cell);
            double earlier = Math.max(0, sign * (background.difference(cell) - background.change(cell)));
            now += weight;
            nowX += weight * x;
            nowY += weight * y;
            before += earlier;
            beforeX += earlier * x;
            beforeY += earlier * y;
        }
        return Math.hypot(nowX / now - beforeX / before, nowY / now - beforeY / before);
    }

    /** Whether enough cells are on a sharp edge, or too dark for a shadow. A cloud's or a lamp's edge is soft. */
    private boolean hasOutline(int meanDifference, boolean large) {
        double needed = large ? Math.min(0.32 * count, 1.1 * (right - left + bottom - top)) : 0.4 * count;
        int found = 0;
        for (int i = 0; i < count && found < needed; i++) {
            int cell = members[i];
            if (background.level(cell) < 0.4 * background.mean(cell)
                    || background.sharpness(cell) > 0.55 * meanDifference) {
                found++;
            }
        }
        return found >= needed;
    }

    /** The mean change on two rings around the blob, in tolerances. A gust, a shower or a key frame stirs them too. */
    private double unrestAround() {
        double sum = 0;
        int cells = 0;
        for (int distance = 2; distance <= 4; distance += 2) {
            int firstColumn = left - distance;
            int lastColumn = right - 1 + distance;
            for (int y = Math.max(0, top - distance); y < Math.min(HEIGHT, bottom + distance); y++) {
                int stride = y == top - distance || y == bottom - 1 + distance ? 1 : lastColumn - firstColumn;
                for (int x = firstColumn; x <= lastColumn; x += stride) {
                    int cell = y * WIDTH + x;
                    if (x >= 0 && x < WIDTH && !background.isIgnored(cell)) {
                        sum += Math.abs((float) background.change(cell)) / background.tolerance(cell);
                        cells++;
                    }
                }
            }
        }
        return cells == 0 ? 0 : sum / cells;
    }
}
