package dev.camwall.simulator.picture;

import java.util.stream.IntStream;

/** Lets tests look at pictures before they are encoded. */
public final class Luma {
    private Luma() {}

    public static byte[] of(YuvPicture picture) {
        return picture.luma().clone();
    }

    /** The indexes at which two pictures' samples are more than a tolerance apart. */
    public static int[] differences(byte[] one, byte[] other, int tolerance) {
        return IntStream.range(0, one.length)
                .filter(at -> Math.abs((one[at] & 255) - (other[at] & 255)) > tolerance)
                .toArray();
    }
}
