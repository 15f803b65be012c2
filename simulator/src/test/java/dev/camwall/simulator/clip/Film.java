package dev.camwall.simulator.clip;

import java.util.stream.IntStream;

/** Lets tests look at pictures before they are encoded. */
public final class Film {
    private Film() {}

    public static Picture blank(int width, int height) {
        return new Picture(width, height);
    }

    public static byte[] luma(Picture picture) {
        return picture.luma.clone();
    }

    /** The indexes at which two pictures' samples are more than a tolerance apart. */
    public static int[] differences(byte[] one, byte[] other, int tolerance) {
        return IntStream.range(0, one.length)
                .filter(at -> Math.abs((one[at] & 255) - (other[at] & 255)) > tolerance)
                .toArray();
    }
}
