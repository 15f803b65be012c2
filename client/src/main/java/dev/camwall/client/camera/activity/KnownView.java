package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.Blocks.COUNT;

/** What a camera should show, in one light. */
final class KnownView {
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

    /** Takes ownership of the arrays. */
    KnownView(byte[] luma, boolean[] steady, float aspect) {
        this.luma = luma;
        this.steady = steady;
        this.aspect = aspect;
        edges.measure(luma);
    }

    /** Whether a picture has enough edges to be worth learning. */
    static boolean hasDetail(Edges edges, Blocks blocks) {
        int count = 0;
        for (int block = 0; block < COUNT; block++) {
            if (blocks.counts(block) && hasEdges(edges, block)) count++;
        }
        return count >= LEAST_LANDMARKS;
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

    int landmarks(Blocks blocks) {
        int count = 0;
        for (int block = 0; block < COUNT; block++) {
            if (blocks.counts(block) && isLandmark(block)) count++;
        }
        return count;
    }

    boolean isRecognisable(Blocks blocks) {
        return landmarks(blocks) >= LEAST_LANDMARKS;
    }
}
