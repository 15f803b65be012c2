package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.BlockGrid.COLUMNS;
import static dev.camwall.client.camera.activity.BlockGrid.COUNT;

import org.jspecify.annotations.Nullable;

/** Says what one picture shows, beside one known view. Whether that lasts is for {@link TamperDetector} to see. */
final class ViewJudge {
    enum Finding {
        /** The known view, clearly enough to end any tampering. */
        KNOWN(null),
        /** Probably the known view, in another light or with much changed in it. */
        CHANGED(null),
        /** Something with detail moves before the camera, and hides the view. */
        PASSING(null),
        COVERED(Tampering.COVERED),
        BLURRED(Tampering.BLURRED),
        MOVED(Tampering.MOVED);

        final @Nullable Tampering tampering;

        Finding(@Nullable Tampering tampering) {
            this.tampering = tampering;
        }
    }

    /** Shares of the fine energy that the view would have in this light. */
    private static final float BLURRED_UNDER = 0.3f;

    private static final float SHARP_OVER = 0.45f;
    /** Another lamp brings out other detail, so more of it must have gone. */
    private static final float RELIT_BLURRED_UNDER = 0.15f;
    /** Shares of the picture. */
    private static final float COVERED_OVER = 0.38f;

    private static final float CLEAR_UNDER = 0.3f;
    /** Fine energies. An encoder may drop what is under the first, and noise is seldom over the second. */
    private static final float VISIBLE = 0.6f;

    private static final float MOST_NOISE = 4;
    /** In levels of luma. A picture with less is blank, whatever texture its noise has. */
    private static final float LEAST_CONTRAST = 8;

    /** A share of the view's light. */
    private static final float DARK = 0.4f;

    private static final int LOOKS_PER_SEARCH = 4;

    private final BlockGrid blocks;
    private final Alignment elsewhere;
    private final ShiftSearch shifts;
    private final float[] values = new float[COUNT];
    private final boolean[] blank = new boolean[COUNT];
    private int looksToSearch;

    private float contrast;
    private float light;
    /** The light as a share of the view's. */
    private float dimming;

    /** The same, where the view is found. */
    private float exposure;

    private float gain;
    private float sharpness = Float.NaN;
    private float hidden;
    private int restFound;
    private int restLost;
    private int restRelit;
    private int still;
    private int moving;

    ViewJudge(BlockGrid blocks) {
        this.blocks = blocks;
        elsewhere = new Alignment(blocks);
        shifts = new ShiftSearch(blocks);
    }

    /**
     * @param here the view, aligned to the picture
     * @param before the picture of a second ago
     * @param wasBlurred whether only a picture that proves to be sharp is the known view
     */
    Finding judge(ReferenceView view, Alignment here, Edges picture, Edges before, boolean wasBlurred) {
        float noise = ReferenceView.noise(picture, blocks);
        contrast = Fading.contrast(picture, blocks);
        light = Fading.light(picture, blocks);
        dimming = (light + 1) / (view.light() + 1);
        measureGain(view, here, picture);
        measureSharpness(view, here, picture, noise);
        measureHidden(view, here, picture, before, noise);
        float share = here.share();
        boolean clear = hidden < CLEAR_UNDER && (Float.isNaN(sharpness) ? !wasBlurred : sharpness >= SHARP_OVER);
        if (share >= 0.5f && here.isTurned() && !(sharpness < BLURRED_UNDER)) return Finding.MOVED;
        if (isWashedOut(view)) return Finding.COVERED;
        if (share >= 0.75f && clear) return Finding.KNOWN;

        float layout = shifts.compare(view.edges, picture);
        float peak = shifts.peak();
        if (isElsewhere(view, here, picture)) return Finding.MOVED;
        float brightness = brightnessCorrelation(view.edges, picture);
        if (share >= 0.2f && isPainted(layout, brightness)) return Finding.COVERED;
        if (share < 0.85f && isPartlyCovered()) return Finding.COVERED;
        if (share < 0.4f && brightness < 0.5f && isDazzled(view, picture)) return Finding.COVERED;
        boolean soft = sharpness < (isRelit() ? RELIT_BLURRED_UNDER : BLURRED_UNDER);
        if (soft && (share >= 0.3f || (layout >= 0.3f && peak >= 0.12f))) return Finding.BLURRED;
        if (share < 0.25f && hasOnlyShading(view, brightness, noise)) return Finding.BLURRED;
        if (share >= 0.5f && clear) return Finding.KNOWN;
        if (share >= 0.4f || peak >= 0.2f || (share >= 0.2f && peak >= 0.12f)) {
            return moving > still ? Finding.PASSING : Finding.CHANGED;
        }
        // In the noise of a dark picture the view may show as a whole, although no single landmark does.
        boolean traces = (brightness >= 0.7f && layout >= 0.1f) || (brightness >= 0.4f && layout >= 0.2f);
        if (dimming < 0.6f && traces && !wouldShow(view, noise)) return Finding.CHANGED;
        if (contrast < LEAST_CONTRAST) return Finding.COVERED;
        int enough = Math.max(8, view.landmarks(blocks) / 4);
        if (moving >= enough && moving > still) return Finding.PASSING;
        if (still >= Math.min(enough, ReferenceView.LEAST_LANDMARKS)) return Finding.MOVED;
        // A lamp on the camera may light only the middle of the view.
        return share >= 0.25f && isRelit() ? Finding.CHANGED : Finding.COVERED;
    }

    /** Whether the light has changed unevenly where the view is found, as when an infrared lamp comes on. */
    private boolean isRelit() {
        return 3 * restRelit > restFound;
    }

    /** Whether light and shade are as they were while all edges have gone, so that no sharpness can be measured. */
    private boolean hasOnlyShading(ReferenceView view, float brightness, float noise) {
        boolean sameShading = brightness >= 0.9f && isAboutOne(dimming) && isAboutOne(contrast / (view.contrast() + 1));
        return Float.isNaN(sharpness) && noise <= view.noise() && sameShading;
    }

    private static boolean isAboutOne(float ratio) {
        return ratio > 0.7f && ratio < 1.4f;
    }

    /** Whether much is blank while the rest is as it was. If the rest is darker too, a lamp has gone out. */
    private boolean isPartlyCovered() {
        int mostRelit = restFound / (isSameLight() && exposure > 0.7f ? 2 : 4);
        boolean sameLight = gain > 0.6f && gain < 1.8f && restRelit <= mostRelit;
        boolean restKnown = restFound >= 3 && (2 * restFound >= restLost || hidden >= 0.6f);
        return hidden >= COVERED_OVER && restKnown && sameLight;
    }

    /** Whether the contrast has gone and the light has not. Night takes both. */
    private boolean isWashedOut(ReferenceView view) {
        float left = contrast / (view.contrast() + 1);
        return left < 0.08f && light > 25 + 2 * left * view.light();
    }

    /** Whether a trace of the view shows through paint that has a pattern of its own. */
    private boolean isPainted(float layout, float brightness) {
        return gain < 0.12f && layout < 0.35f && brightness < 0.7f && contrast >= LEAST_CONTRAST;
    }

    /** Whether many landmarks would stand out of the noise, if the picture were only darker. */
    private boolean wouldShow(ReferenceView view, float noise) {
        float left = Math.min(dimming, contrast / (view.contrast() + 1));
        int strong = 0;
        for (int block = 0; block < COUNT; block++) {
            float expected = view.edges.middle[block] * left * left;
            if (blocks.counts(block) && view.isLandmark(block) && expected > 2 + 2 * noise) strong++;
        }
        return strong >= Math.max(12, view.landmarks(blocks) / 4);
    }

    private boolean isDazzled(ReferenceView view, Edges picture) {
        return glare(picture) - glare(view.edges) >= 0.15f && still < 0.4f * blocks.counted();
    }

    /** The share of the picture that is white. */
    private float glare(Edges edges) {
        int white = 0;
        for (int block = 0; block < COUNT; block++) {
            if (blocks.counts(block) && edges.mean[block] >= 230) white++;
        }
        return white / (float) blocks.counted();
    }

    /** The last picture's, as {@link Fading} measures it. */
    float light() {
        return light;
    }

    /** The last picture's, as {@link Fading} measures it. */
    float contrast() {
        return contrast;
    }

    /** Whether the light in the last picture was about that of the view. */
    boolean isSameLight() {
        return isAboutOne(gain);
    }

    /** Whether the last picture had no sign of a blur or a cover that is only beginning. */
    boolean isClean() {
        return !isSoft() && (hidden < 0.1f || !isSameLight());
    }

    boolean isSoft() {
        return sharpness < (isSameLight() ? 0.75f : SHARP_OVER);
    }

    /** Whether the view is found much better at another place in the picture. */
    private boolean isElsewhere(ReferenceView view, Alignment here, Edges picture) {
        if (here.share() >= 0.75f || (sharpness < BLURRED_UNDER && here.share() >= 0.5f)) return false;
        if (looksToSearch-- <= 0) {
            looksToSearch = LOOKS_PER_SEARCH - 1;
            shifts.search();
        }
        elsewhere.align(view, picture, shifts.shiftX(), shifts.shiftY());
        return elsewhere.isTurned()
                && elsewhere.hits() >= 10
                && elsewhere.share() >= Math.max(0.5f, here.share() + 0.2f);
    }

    /** The contrast of the landmarks that are found, as a multiple of what it was. */
    private void measureGain(ReferenceView view, Alignment here, Edges picture) {
        int size = 0;
        for (int block = 0; block < COUNT; block++) {
            if (here.found(block)) values[size++] = picture.middle[block] / view.edges.middle[block];
        }
        gain = (float) Math.sqrt(BlockGrid.quantile(values, size, 0.5f));
    }

    /** The fine energy that is left, after allowing for each block's light. NaN if too little could have shown. */
    private void measureSharpness(ReferenceView view, Alignment here, Edges picture, float noise) {
        Edges known = view.edges;
        float knownNoise = view.noise();
        int size = 0;
        for (int block = 0; block < COUNT; block++) {
            if (!blocks.counts(block) || !view.isLandmark(block) || known.fine[block] < 2 * knownNoise) continue;
            float scale = Math.min(1.2f, picture.coarse[block] / (known.coarse[block] + 0.01f));
            float expected = (known.fine[block] - knownNoise) * scale;
            if (expected >= Math.max(VISIBLE, noise)) values[size++] = (picture.fine[block] - noise) / expected;
        }
        // In the dark, cameras and encoders smooth the detail away with the noise. Few finds give no true gain.
        boolean dark = dimming < DARK && (gain < DARK || here.share() < 0.2f);
        // A blur that was just measured must not pass for the known view because one faint block has dropped out.
        int needed = sharpness < BLURRED_UNDER ? 2 : 6;
        sharpness = size < needed || dark ? Float.NaN : BlockGrid.quantile(values, size, 0.5f);
    }

    /** Sorts the blocks that no longer show the view into blank ones, and those with still or moving detail. */
    private void measureHidden(ReferenceView view, Alignment here, Edges picture, Edges before, float noise) {
        Edges known = view.edges;
        int size = 0;
        for (int block = 0; block < COUNT; block++) {
            if (here.found(block)) values[size++] = (picture.mean[block] + 8) / (known.mean[block] + 8);
        }
        exposure = size == 0 ? 1 : BlockGrid.quantile(values, size, 0.5f);
        float detail = VISIBLE + 2 * Math.min(noise, MOST_NOISE);
        still = 0;
        moving = 0;
        restRelit = 0;
        float faint = 0.25f * (size < 6 ? 1 : Math.min(1, gain * gain));
        for (int block = 0; block < COUNT; block++) {
            blank[block] = false;
            if (!blocks.counts(block)) continue;
            float expected = (known.mean[block] + 8) * exposure - 8;
            boolean otherLevel = Math.abs(picture.mean[block] - expected) > 6 + 0.08f * expected;
            if (here.found(block)) {
                if (otherLevel) restRelit++;
                continue;
            }
            if (picture.fine[block] >= detail) {
                if (picture.correlation(block, before, 0, 0) >= Alignment.FOUND) {
                    still++;
                    continue;
                }
                if (Math.abs(picture.mean[block] - before.mean[block]) > 4) {
                    moving++;
                    continue;
                }
            }
            boolean lostEdges = view.hasEdges(block) && picture.middle[block] < faint * known.middle[block];
            blank[block] = otherLevel || lostEdges;
        }
        measureRest(view, here);
    }

    /** A cover's own outline is sharp or steep, so the blocks along it count as half hidden. */
    private void measureRest(ReferenceView view, Alignment here) {
        float area = 0;
        restFound = 0;
        restLost = 0;
        for (int block = COLUMNS; block < COUNT - COLUMNS; block++) {
            if (!blocks.counts(block)) continue;
            int column = block % COLUMNS;
            boolean outline = blank[block - COLUMNS]
                    || blank[block + COLUMNS]
                    || (column > 0 && blank[block - 1])
                    || (column < COLUMNS - 1 && blank[block + 1]);
            if (here.found(block)) {
                restFound++;
            } else if (blank[block]) {
                area += view.steady[block] ? 1 : 0.75f;
            } else if (outline) {
                area += 0.5f;
            } else if (view.isLandmark(block)) {
                restLost++;
            }
        }
        hidden = area / blocks.counted();
    }

    private float brightnessCorrelation(Edges known, Edges picture) {
        double sumKnown = 0;
        double sumSeen = 0;
        double squaresKnown = 0;
        double squaresSeen = 0;
        double products = 0;
        int size = 0;
        for (int block = 0; block < COUNT; block++) {
            if (!blocks.counts(block)) continue;
            double then = known.mean[block];
            double now = picture.mean[block];
            sumKnown += then;
            sumSeen += now;
            squaresKnown += then * then;
            squaresSeen += now * now;
            products += then * now;
            size++;
        }
        double spread = (size * squaresKnown - sumKnown * sumKnown) * (size * squaresSeen - sumSeen * sumSeen);
        return spread < 1 ? 0 : (float) ((size * products - sumKnown * sumSeen) / Math.sqrt(spread));
    }
}
