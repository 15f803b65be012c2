package dev.camwall.client.camera.activity;

import java.util.Arrays;

/** Tells dusk and fog from a cover. All may leave a blank picture, but dusk and fog take light or contrast slowly. */
final class Fading {
    /** Headlights that show the view for a moment do not end the night. */
    private static final int LOOKS_TO_END = 30;

    private final Trend light = new Trend();
    private final Trend contrast = new Trend();
    private int clearLooks;
    private boolean faded;

    /** The median of the blocks' levels. */
    static float light(Edges edges, BlockGrid blocks) {
        return blocks.quantile(edges.mean, 0.5f);
    }

    /** The spread of the blocks' levels, without the few that a lamp makes bright. */
    static float contrast(Edges edges, BlockGrid blocks) {
        return blocks.quantile(edges.mean, 0.9f) - blocks.quantile(edges.mean, 0.1f);
    }

    /**
     * @param judge has just judged the picture
     * @param lostNow whether this is the first look to find tampering
     * @param recognised whether this look clearly found the view
     */
    void look(ViewJudge judge, ReferenceViews views, boolean lostNow, boolean recognised) {
        light.add(judge.light(), views.fullLight());
        contrast.add(judge.contrast(), views.fullContrast());
        if (lostNow && contrast.isLow() && (contrast.fellSlowly() || light.fellSlowly())) faded = true;
        clearLooks = recognised ? Math.min(LOOKS_TO_END, clearLooks + 1) : 0;
        if (clearLooks == LOOKS_TO_END) faded = false;
    }

    /** Whether the picture is faint because it faded. */
    boolean explainsLoss() {
        return faded && contrast.isLow();
    }

    boolean hasFaded() {
        return faded;
    }

    void reset(boolean hasFaded) {
        faded = hasFaded;
        clearLooks = 0;
        light.started = false;
        contrast.started = false;
    }

    /** The last looks' values of one measure, in levels of luma, beside its value in the clearest known view. */
    private static final class Trend {
        private static final int LOOKS = 16;
        private static final int LAST_STEPS = 3;
        /** The most that one second of a fade takes: a share of the recent values, or some levels. */
        private static final float STEP_SHARE = 0.15f;

        private static final float STEP_LEVELS = 2.5f;

        private final float[] recent = new float[LOOKS];
        private float full;
        private boolean started;

        void add(float value, float fullValue) {
            full = fullValue;
            if (!started) Arrays.fill(recent, full);
            started = true;
            System.arraycopy(recent, 1, recent, 0, LOOKS - 1);
            recent[LOOKS - 1] = value;
        }

        boolean isLow() {
            return recent[LOOKS - 1] <= 0.4f * full;
        }

        boolean fellSlowly() {
            return isLow() && recent[LOOKS - 2 - LAST_STEPS] <= 0.7f * full && !jumped();
        }

        private boolean jumped() {
            float most = 0;
            for (int look = 0; look < LOOKS; look++) {
                most = Math.max(most, recent[look]);
                if (look > 0 && recent[look - 1] > 0.75f * full && recent[look] <= 0.4f * full) return true;
            }
            for (int look = LOOKS - LAST_STEPS; look < LOOKS; look++) {
                if (Math.abs(recent[look - 1] - recent[look]) > Math.max(STEP_LEVELS, STEP_SHARE * most)) return true;
            }
            return false;
        }
    }
}
