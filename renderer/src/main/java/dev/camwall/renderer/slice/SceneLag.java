package dev.camwall.renderer.slice;

/**
 * Tells when a tile that is drawn in slices has caught up with an earlier scene, even if later ones keep it behind.
 * Render thread only.
 */
public final class SceneLag {
    /** The one that is being drawn, which may be of an older scene, and the next. */
    private static final int MOST_PICTURES = 2;

    private boolean behind;
    private int picturesOwed;

    /** Whether the tile shows something other than the newest scene asks for. */
    public void setBehind(boolean isBehind) {
        behind = isBehind;
        if (!behind) {
            picturesOwed = 0;
        }
    }

    public void onPicture() {
        picturesOwed = Math.max(0, picturesOwed - 1);
    }

    /** Notes the newest scene. */
    public void mark() {
        picturesOwed = behind ? MOST_PICTURES : 0;
    }

    public boolean showsMarkedScene() {
        return picturesOwed == 0;
    }
}
