package dev.camwall.renderer.slice;

/**
 * Tells when a tile that is drawn in slices has caught up with an earlier moment, even if later scenes and frames keep it
 * behind. Render thread only.
 */
public final class SceneLag {
    /** The one that is being drawn, which may be from before that moment, and the next. */
    private static final int MOST_PICTURES = 2;

    private boolean oldScene;
    private boolean oldFrame;
    private int picturesOwed;

    /** Whether the tile looks otherwise than the newest scene asks, and whether it has a newer frame than it shows. */
    public void setBehind(boolean scene, boolean frame) {
        oldScene = scene;
        oldFrame = frame;
        if (!scene && !frame) {
            picturesOwed = 0;
        }
    }

    public void onPicture() {
        picturesOwed = Math.max(0, picturesOwed - 1);
    }

    /** Notes this moment. */
    public void mark() {
        picturesOwed = oldScene || oldFrame ? MOST_PICTURES : 0;
    }

    /** If {@code hurried}, an older frame will do. */
    public boolean hasCaughtUp(boolean hurried) {
        return picturesOwed == 0 || (hurried && !oldScene);
    }
}
