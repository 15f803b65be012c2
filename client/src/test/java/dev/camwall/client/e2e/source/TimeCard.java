package dev.camwall.client.e2e.source;

import dev.camwall.client.e2e.rig.Pixels;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.Random;

/** A picture that carries its time of capture as black and white bars, and the clock of that time. */
final class TimeCard {
    static final int WIDTH = 160;
    static final int HEIGHT = 90;
    static final int FPS = 5;

    /** The clock starts at two minutes, which leaves earlier times for recordings. */
    private static final long ORIGIN_NANOS = System.nanoTime() - 120_000_000_000L;

    private static final int CHECK_BITS = 4;
    private static final int BARS = 14 + CHECK_BITS;
    private static final int BAR_WIDTH = 8;
    private static final int MARGIN = (WIDTH - BARS * BAR_WIDTH) / 2;
    private static final int NOISE_ROWS = 16;

    /** In the tile's middle half, and above the banner of a tile that is not live. */
    private static final double READ_AT_HEIGHT = 0.275;

    /** Between black and a white that is dimmed to half. */
    private static final int THRESHOLD = 64;

    private TimeCard() {}

    static double nowSeconds() {
        return (double) (System.nanoTime() - ORIGIN_NANOS) / 1e9;
    }

    /** In I420. Frames count from the clock's zero. */
    static byte[] paint(int frame) {
        byte[] picture = new byte[WIDTH * HEIGHT * 3 / 2];
        Arrays.fill(picture, (byte) 128);
        // A sensor's noise gives every frame about the same weight, so a stream has a steady bit rate.
        Random noise = new Random(frame);
        for (int i = 0; i < NOISE_ROWS * WIDTH; i++) {
            picture[i] = (byte) (96 + noise.nextInt(64));
        }
        int code = frame << CHECK_BITS | checkOf(frame);
        for (int y = NOISE_ROWS; y < HEIGHT * 3 / 4; y++) {
            for (int bar = 0; bar < BARS; bar++) {
                int start = y * WIDTH + MARGIN + bar * BAR_WIDTH;
                Arrays.fill(picture, start, start + BAR_WIDTH, (byte) ((code >> bar & 1) == 1 ? 235 : 16));
            }
        }
        return picture;
    }

    /** The time of capture in seconds. Empty if the tile shows no card. */
    static OptionalDouble read(Pixels tile) {
        int code = 0;
        for (int bar = 0; bar < BARS; bar++) {
            double x = (MARGIN + (bar + 0.5) * BAR_WIDTH) / WIDTH;
            code |= (tile.brightnessAt(x, READ_AT_HEIGHT) > THRESHOLD ? 1 : 0) << bar;
        }
        int frame = code >> CHECK_BITS;
        return code == (frame << CHECK_BITS | checkOf(frame))
                ? OptionalDouble.of((double) frame / FPS)
                : OptionalDouble.empty();
    }

    /** Never all black or all white, so a plain tile is no card. */
    private static int checkOf(int frame) {
        return frame % 13 + 1;
    }
}
