package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.BlockGrid.COUNT;

/** What a camera should show, in one light. */
final class ReferenceView {
    /** Edges that are weaker than this are the encoder's as often as the scene's. */
    private static final float LEAST_MIDDLE = 0.5f;

    private static final float LEAST_FINE = 0.25f;
    static final int LEAST_LANDMARKS = 12;

    final byte[] luma;
    /** For each block, whether it stayed the same while the view was learnt. People and hedges do not. */
    final boolean[] steady;
    /** For each block, whether a mask has blacked out any of it. */
    final boolean[] erased;
    /** The stream's width over its height. */
    final float aspect;

    final Edges edges = new Edges();

    private float light;
    private float contrast;
    private float noise;

    /** Takes ownership of the arrays. */
    ReferenceView(byte[] luma, boolean[] steady, boolean[] erased, float aspect) {
        this.luma = luma;
        this.steady = steady;
        this.erased = erased;
        this.aspect = aspect;
        edges.measure(luma);
    }

    /** Whether a picture has enough edges to be worth learning. */
    static boolean hasDetail(Edges edges, BlockGrid blocks) {
        int count = 0;
        for (int block = 0; block < COUNT; block++) {
            if (blocks.counts(block) && hasEdges(edges, block)) count++;
        }
        return count >= LEAST_LANDMARKS;
    }

    /**
     * Call before the view is judged against, and when other blocks count. It erases what is ignored, since views are
     * stored and a mask may be for privacy. Returns whether there was anything to erase.
     */
    boolean adapt(BlockGrid blocks) {
        boolean changed = blocks.erase(luma, erased);
        if (changed) edges.measure(luma);
        light = Fading.light(edges, blocks);
        contrast = Fading.contrast(edges, blocks);
        noise = noise(edges, blocks);
        return changed;
    }

    /** Whether it can be judged against: it has enough landmarks, and nothing that counts now was erased. */
    boolean isUsable(BlockGrid blocks) {
        for (int block = 0; block < COUNT; block++) {
            if (erased[block] && blocks.counts(block)) return false;
        }
        return landmarks(blocks) >= LEAST_LANDMARKS;
    }

    /** The fine energy of the plainest blocks. */
    static float noise(Edges edges, BlockGrid blocks) {
        return blocks.quantile(edges.fine, 0.15f);
    }

    float light() {
        return light;
    }

    float contrast() {
        return contrast;
    }

    float noise() {
        return noise;
    }

    boolean hasEdges(int block) {
        return hasEdges(edges, block);
    }

    private static boolean hasEdges(Edges edges, int block) {
        return edges.middle[block] >= LEAST_MIDDLE && edges.fine[block] >= LEAST_FINE;
    }

    /** A landmark is a block with steady edges, by which the view can be recognised. */
    boolean isLandmark(int block) {
        return steady[block] && hasEdges(block);
    }

    int landmarks(BlockGrid blocks) {
        int count = 0;
        for (int block = 0; block < COUNT; block++) {
            if (blocks.counts(block) && isLandmark(block)) count++;
        }
        return count;
    }
}
