package dev.camwall.renderer.scene;

/**
 * The dashed line round a tile in which something moves.
 *
 * @param strength 1 while it moves, and down to 0 as the line fades
 * @param insetPixels how much of the tile's edge is taken by frames, inside which the line lies
 */
public record ActivityEdge(double strength, int insetPixels) {
    public static final ActivityEdge NONE = new ActivityEdge(0, 0);
}
