package dev.camwall.client.soak;

import java.util.zip.Adler32;

/** Fixed work, whose time tells how fast the machine is just now. It reads more memory than a core's caches hold. */
final class Calibration {
    private static final byte[] DATA = new byte[4 << 20];

    private Calibration() {}

    /** The quickest of three, so that losing the core once does not count. */
    static double millis() {
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 3; attempt++) {
            long start = System.nanoTime();
            new Adler32().update(DATA);
            least = Math.min(least, System.nanoTime() - start);
        }
        return (double) least / 1e6;
    }
}
