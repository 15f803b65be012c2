package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.BlockGrid.COUNT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a known view from a few looks. Their median leaves out whoever walks by, and most of the noise. */
final class ViewLearner {
    private static final int LOOKS = 7;
    private static final int STEADY_LOOKS = 6;

    private final BlockGrid blocks;
    private final List<byte[]> looks = new ArrayList<>();
    private byte @Nullable [] standIn;

    ViewLearner(BlockGrid blocks) {
        this.blocks = blocks;
    }

    boolean hasBegun() {
        return !looks.isEmpty();
    }

    void cancel() {
        looks.clear();
        standIn = null;
    }

    /** Copies the thumbnail, to stand in once for a look that is not exact. */
    void offer(byte[] luma) {
        standIn = luma.clone();
    }

    /** Copies the thumbnail. Returns true when there are enough for {@link #finish}. */
    boolean add(byte[] luma, boolean exact) {
        byte[] look = exact ? luma.clone() : standIn;
        standIn = null;
        if (look != null) looks.add(look);
        return looks.size() == LOOKS;
    }

    /** Null if the looks have too little steady detail, or if the last shows something else. */
    @Nullable
    ReferenceView finish(float aspect) {
        boolean[] steady = new boolean[COUNT];
        Arrays.fill(steady, true);
        ReferenceView view = new ReferenceView(median(), steady, new boolean[COUNT], aspect);
        Alignment alignment = new Alignment(blocks);
        Edges edges = new Edges();
        int[] same = new int[COUNT];
        for (byte[] look : looks) {
            edges.measure(look);
            alignment.align(view, edges, 0, 0);
            for (int block = 0; block < COUNT; block++) {
                boolean level = Math.abs(edges.mean[block] - view.edges.mean[block]) < 8 + view.edges.mean[block] / 8;
                if (blocks.counts(block) && (view.hasEdges(block) ? alignment.found(block) : level)) same[block]++;
            }
        }
        looks.clear();
        for (int block = 0; block < COUNT; block++) steady[block] = same[block] >= STEADY_LOOKS;
        alignment.align(view, edges, 0, 0);
        return view.isUsable(blocks) && alignment.share() >= 0.75f ? view : null;
    }

    private byte[] median() {
        byte[][] all = looks.toArray(new byte[0][]);
        byte[] median = new byte[all[0].length];
        int[] sorted = new int[LOOKS];
        for (int cell = 0; cell < median.length; cell++) {
            for (int look = 0; look < LOOKS; look++) {
                int level = all[look][cell] & 0xff;
                int at = look;
                for (; at > 0 && sorted[at - 1] > level; at--) sorted[at] = sorted[at - 1];
                sorted[at] = level;
            }
            median[cell] = (byte) sorted[LOOKS / 2];
        }
        return median;
    }
}
