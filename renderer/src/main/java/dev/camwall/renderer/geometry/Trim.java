package dev.camwall.renderer.geometry;

import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Region;
import dev.camwall.media.picture.ShrinkStep;

/**
 * A grid's cell is often an exact fraction of its picture, which is far cheaper to scale to, and only the gap makes the
 * tile smaller. Such a picture is scaled to the cell, and loses the gap's width at its right and lower edges.
 */
public final class Trim {
    /** The gap would take more than 2% of a shorter side. */
    private static final int LEAST_SIDE = 50 * Grid.GAP;

    private Trim() {}

    /** Whether a part lacks no more of its picture than is ever trimmed. */
    public static boolean couldLeave(Region part) {
        return part.startsAtCorner() && Math.min(part.width(), part.height()) >= 1 - (double) Grid.GAP / LEAST_SIDE;
    }

    /** The part of the camera's picture to fill the placed area with. */
    public static Region of(Picture picture, Projection projection, Projection.Placed placed) {
        Size shown = projection.turned(placed.area().size());
        Region source = placed.source();
        // A picture that covers a tile of nearly its own shape loses less than the gap, and is as good as whole.
        boolean whole = projection.crop().equals(Region.WHOLE)
                && (1 - source.width()) * shown.width() < Grid.GAP
                && (1 - source.height()) * shown.height() < Grid.GAP;
        if (!whole || Math.min(shown.width(), shown.height()) < LEAST_SIDE) {
            return source;
        }
        for (int width = shown.width(); width <= shown.width() + Grid.GAP; width++) {
            for (int height = shown.height(); height <= shown.height() + Grid.GAP; height++) {
                if ((picture.width() % width == 0 && picture.rows() % height == 0)
                        || ShrinkStep.towards(picture.width(), picture.rows(), width, height) != null) {
                    return new Region(0, 0, (double) shown.width() / width, (double) shown.height() / height);
                }
            }
        }
        return source;
    }
}
