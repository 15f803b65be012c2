package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.BlockGrid.COUNT;

/** What a camera should show, in one light. */
final class ReferenceView {
    /** Edges that are weaker than this are the encoder's as often as the scene's. */
    private static final float LEAST_MIDDLE = 0.5f;

    private static final float LEAST_FINE = 0.25f;
    private static final int LEAST_LANDMARKS = 12;

    final byte[] luma;
    /** For each block, whether it stayed the same while the view was learnt. People and hedges do not. */
    final boolean[] steady;
    /** The stream's width over its height. */
    final float aspect;

    final Edges edges = new Edges();

    private float light;
    private float contrast;
    private float noise;

    /** Takes ownership of the arrays. */
    ReferenceView(byte[] luma, boolean[] steady, float aspect) {
        this.luma = luma;
        this.steady = steady;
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

    /** Call before the view is judged against, and when other blocks count. */
    void measure(BlockGrid blocks) {
        light = Fading.light(edges, blocks);
        contrast = Fading.contrast(edges, blocks);
        noise = noise(edges, blocks);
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

    boolean isRecognisable(BlockGrid blocks) {
        return landmarks(blocks) >= LEAST_LANDMARKS;
    }
}
