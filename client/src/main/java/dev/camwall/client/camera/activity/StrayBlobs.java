package dev.camwall.client.camera.activity;

import java.util.Arrays;

/** How strong the blobs usually are that show for one look only, as those of rain and noise do. */
final class StrayBlobs {
    private static final int LOOKS = 9;

    /** The strongest of each of the last looks. */
    private final double[] strongest = new double[LOOKS];

    private final double[] sorted = new double[LOOKS];
    private int look;

    void add(double strength) {
        strongest[look] = Math.max(strongest[look], strength);
    }

    void endLook() {
        System.arraycopy(strongest, 0, sorted, 0, LOOKS);
        Arrays.sort(sorted);
        look = (look + 1) % LOOKS;
        strongest[look] = 0;
    }

    /** The median, so that a clock that ticks in one look of four does not count. */
    double usualStrength() {
        return sorted[LOOKS / 2];
    }

    void reset() {
        Arrays.fill(strongest, 0);
        Arrays.fill(sorted, 0);
    }
}
