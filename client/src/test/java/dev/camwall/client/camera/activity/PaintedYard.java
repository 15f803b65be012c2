package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;

import java.util.Random;

/** Thumbnails of a made-up yard, and things that happen in it. Places are in cells, of which a walker covers 2 by 5. */
final class PaintedYard {
    /** The luma at a place and a second. */
    interface View {
        double at(double x, double y, double seconds);
    }

    /** A wall with windows, above paving. */
    static final View YARD = (x, y, seconds) ->
            y < 30 && y > 4 && (x + 32) % 16 < 7 && y % 12 < 7 ? 50 : (y < 34 ? 170 : 125) + 24 * grain(x / 9, y / 7);

    private PaintedYard() {}

    /** A figure that sets out from column 40 of the paving, at so many cells a second, and stops. */
    static View walker(View behind, double fromSeconds, double untilSeconds, double speed) {
        return (x, y, seconds) -> {
            double left = 40 + speed * (Math.min(seconds, untilSeconds) - fromSeconds);
            return seconds >= fromSeconds && x >= left && x < left + 2 && y >= 50 && y < 55
                    ? 60
                    : behind.at(x, y, seconds);
        };
    }

    static View lit(View view, View gain) {
        return (x, y, seconds) -> view.at(x, y, seconds) * gain.at(x, y, seconds);
    }

    static View shaken(View view, double cells, double hertz, double fromSeconds) {
        return (x, y, seconds) -> {
            double angle = Math.max(0, seconds - fromSeconds) * hertz * 2 * Math.PI;
            return view.at(x + cells * Math.sin(angle), y + 0.6 * cells * Math.sin(0.7 * angle), seconds);
        };
    }

    /** Leaves just above the walker's way. */
    static View hedge(View view) {
        return (x, y, seconds) -> x > 20 && x < 80 && y > 34 && y < 48
                ? 90 + 110 * grain(x + Math.sin(4 * seconds + x / 9), y)
                : view.at(x, y, seconds);
    }

    static View rain(View view) {
        return (x, y, seconds) -> {
            int column = (int) Math.floor(x * 2);
            boolean streak = hash(column, (int) (y / 5 + hash(column, 0)) + 100 * (int) (seconds * 60)) > 0.47;
            return view.at(x, y, seconds) + (streak ? 60 : 0);
        };
    }

    /** Four large digits, of which the last changes each second. */
    static View clock(View view) {
        return (x, y, seconds) -> {
            if (x < 4 || x >= 36 || y < 2 || y >= 14) {
                return view.at(x, y, seconds);
            }
            int digit = (int) ((seconds + 1985) / Math.pow(10, 3 - (int) ((x - 4) / 8))) % 10;
            return hash(digit, (int) ((x - 4) % 8 / 2) + 4 * (int) (y / 2)) > 0 ? 250 : 10;
        };
    }

    /** Smooth and irregular, from -0.5 to 0.5. */
    static double grain(double x, double y) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double right = x - column;
        double upper = hash(column, row) * (1 - right) + hash(column + 1, row) * right;
        double lower = hash(column, row + 1) * (1 - right) + hash(column + 1, row + 1) * right;
        return upper + (lower - upper) * (y - row);
    }

    private static double hash(int first, int second) {
        int mixed = first * 0x2c1b3c6d + second * 0x297a2d39;
        mixed = (mixed ^ (mixed >>> 15)) * 0x5bd1e995;
        return ((mixed ^ (mixed >>> 13)) * 0x27d4eb2f) / 4294967296.0;
    }

    /** Each cell is the mean of two places in it, with noise of this deviation. */
    static byte[] thumbnail(View view, double seconds, double noise, Random random) {
        byte[] luma = new byte[WIDTH * HEIGHT];
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                double level = (view.at(x + 0.25, y + 0.25, seconds) + view.at(x + 0.75, y + 0.75, seconds)) / 2;
                float first = random.nextFloat();
                level += noise * 2.45 * (first - random.nextFloat());
                luma[y * WIDTH + x] = (byte) Math.max(0, Math.min(255, Math.round(level)));
            }
        }
        return luma;
    }
}
