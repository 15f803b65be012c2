package dev.camwall.renderer.scene;

import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.handover.TileTarget;

/**
 * One camera's place in a scene. A target keeps its picture from scene to scene. Tiles with the same target share that
 * picture and its upload, and should have the same colours and masks.
 */
public record Tile(
        TileTarget target, Layer layer, Rect bounds, Projection projection, Treatment treatment, Caption caption) {
    /** Where a tile is drawn. */
    public enum Layer {
        /** Nowhere yet. It is sent the pictures that need not be fetched from a GPU, so that it has one when it appears. */
        BACKSTAGE,
        /** Nowhere, until it has a picture. */
        ENTERING,
        /** Beside the others. */
        WALL,
        /** Over the tile before it, with no caption. */
        INSET
    }

    public Tile with(Caption other) {
        return new Tile(target, layer, bounds, projection, treatment, other);
    }

    public boolean isDrawn() {
        return layer == Layer.WALL || layer == Layer.INSET;
    }

    /** Held back from the wall for a moment. */
    public Tile entering() {
        return new Tile(target, isDrawn() ? Layer.ENTERING : layer, bounds, projection, treatment, caption);
    }
}
