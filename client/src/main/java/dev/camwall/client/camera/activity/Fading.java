package dev.camwall.client.camera.activity;

import java.util.Arrays;

/** Tells dusk and fog from a cover. Both may leave a blank picture, but they take its contrast away slowly. */
final class Fading {
    private static final int LOOKS = 16;
    private static final int LAST_STEPS = 3;
    /** The most that one second of a fade takes: a share of the recent contrast, or levels of luma. */
    private static final float STEP_SHARE = 0.15f;

    private static final float STEP_LEVELS = 2.5f;
    /** Headlights that show the view for a moment do not end the night. */
    private static final int LOOKS_TO_END = 30;

    private final float[] recent = new float[LOOKS];
    private int looks;
    private int clearLooks;
    private boolean low;
    private boolean faded;

    /** The spread of the blocks' levels, without the few that a lamp or a printed clock makes bright. */
    static float contrast(Edges edges, Blocks blocks) {
        return blocks.quantile(edges.mean, 0.9f) - blocks.quantile(edges.mean, 0.1f);
    }

    /**
     * @param fullContrast that of the clearest known view
     * @param lostNow whether this is the first look to find tampering
     * @param recognised whether this look clearly found the view
     */
    void look(float contrast, float fullContrast, boolean lostNow, boolean recognised) {
        System.arraycopy(recent, 1, recent, 0, LOOKS - 1);
        recent[LOOKS - 1] = contrast;
        if (looks++ == 0) Arrays.fill(recent, fullContrast);
        looks = Math.min(looks, LOOKS);
        low = contrast <= 0.4f * fullContrast;
        if (lostNow && low && wasGradual(fullContrast)) faded = true;
        clearLooks = recognised ? Math.min(LOOKS_TO_END, clearLooks + 1) : 0;
        if (clearLooks == LOOKS_TO_END) faded = false;
    }

    /** Whether the picture is faint because it faded. */
    boolean explainsLoss() {
        return faded && low;
    }

    boolean hasFaded() {
        return faded;
    }

    void reset(boolean hasFaded) {
        faded = hasFaded;
        looks = 0;
        clearLooks = 0;
    }

    private boolean wasGradual(float fullContrast) {
        if (recent[LOOKS - 2 - LAST_STEPS] > 0.65f * fullContrast) return false;
        float most = 0;
        for (float contrast : recent) most = Math.max(most, contrast);
        for (int look = LOOKS - LAST_STEPS; look < LOOKS; look++) {
            if (recent[look - 1] - recent[look] > Math.max(STEP_LEVELS, STEP_SHARE * most)) return false;
        }
        return true;
    }
}
