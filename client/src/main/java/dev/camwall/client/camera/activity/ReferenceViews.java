package dev.camwall.client.camera.activity;

import java.util.ArrayList;
import java.util.List;

/** A camera's known views, such as by day, by night and on each stream. The one last recognised comes first. */
final class ReferenceViews {
    private static final int MOST = 4;

    private final BlockGrid blocks;
    private final List<ReferenceView> views = new ArrayList<>();
    private float fullLight;
    private float fullContrast;

    ReferenceViews(BlockGrid blocks) {
        this.blocks = blocks;
    }

    boolean isEmpty() {
        return views.isEmpty();
    }

    List<ReferenceView> all() {
        return List.copyOf(views);
    }

    ReferenceView first() {
        return views.get(0);
    }

    /** The light of the brightest view. */
    float fullLight() {
        return fullLight;
    }

    /** The contrast of the clearest view. */
    float fullContrast() {
        return fullContrast;
    }

    boolean hasAspect(float aspect) {
        return views.stream().anyMatch(view -> view.aspect == 0 || Math.abs(view.aspect / aspect - 1) < 0.05f);
    }

    /** Returns the view that fits the picture best, and leaves it aligned. */
    ReferenceView closest(Edges picture, Alignment alignment) {
        ReferenceView best = first();
        alignment.align(best, picture, 0, 0);
        if (alignment.share() >= 0.75f || views.size() == 1) return best;
        float bestFit = alignment.fit();
        for (int other = 1; other < views.size(); other++) {
            alignment.place(views.get(other), picture, 0, 0);
            if (alignment.fit() > bestFit) {
                bestFit = alignment.fit();
                best = views.get(other);
            }
        }
        alignment.align(best, picture, 0, 0);
        return best;
    }

    void recognised(ReferenceView view) {
        if (views.remove(view)) views.add(0, view);
    }

    /** Puts a view first, in place of the first or else of the one that was not seen for longest. */
    void add(ReferenceView view, boolean replacesFirst) {
        if (replacesFirst) views.remove(0);
        if (views.size() == MOST) views.remove(MOST - 1);
        views.add(0, view);
        adapt();
    }

    void set(List<ReferenceView> restored) {
        views.clear();
        views.addAll(restored.subList(0, Math.min(MOST, restored.size())));
        adapt();
    }

    /** Drops the views that other masks have spoilt. Returns whether there were any. */
    boolean dropUnusable() {
        return views.removeIf(view -> !view.isUsable(blocks));
    }

    /** Call when other blocks count. Returns whether a view has changed. */
    boolean adapt() {
        boolean changed = false;
        fullContrast = 0;
        fullLight = 0;
        for (ReferenceView view : views) {
            changed |= view.adapt(blocks);
            fullContrast = Math.max(fullContrast, view.contrast());
            fullLight = Math.max(fullLight, view.light());
        }
        return changed;
    }
}
