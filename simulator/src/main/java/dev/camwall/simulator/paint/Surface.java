package dev.camwall.simulator.paint;

/**
 * What a thing is made of. Patterns are fixed to the world, so they suit only things that stand still.
 *
 * @param wear how much it is mottled, from 0 to 1
 * @param tileWidth metres between joints across it, or 0 for none
 * @param tileHeight the same up a wall, or along z on a floor
 * @param gloss how much the ground mirrors what stands on it, from 0 to 1
 * @param luminous whether it keeps its colour in any light
 */
public record Surface(int rgb, double wear, double tileWidth, double tileHeight, double gloss, boolean luminous) {
    public static Surface plain(int rgb) {
        return worn(rgb, 0);
    }

    public static Surface worn(int rgb, double wear) {
        return new Surface(rgb, wear, 0, 0, 0, false);
    }

    public static Surface lit(int rgb) {
        return new Surface(rgb, 0, 0, 0, 0, true);
    }

    public Surface tiled(double width, double height) {
        return new Surface(rgb, wear, width, height, gloss, luminous);
    }

    public Surface polished(double amount) {
        return new Surface(rgb, wear, tileWidth, tileHeight, amount, luminous);
    }

    boolean hasJoints() {
        return tileWidth > 0 || tileHeight > 0;
    }
}
