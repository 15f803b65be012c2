package dev.camwall.simulator.model;

/**
 * What a thing is made of. Patterns are fixed to the world, so they suit only things that stand still.
 *
 * @param wear how much it is mottled, from 0 to 1
 * @param tileWidth metres between joints across it, or 0 for none
 * @param tileHeight the same up a wall, or along z on a floor
 * @param gloss how much the ground mirrors what stands on it, from 0 to 1
 * @param luminous whether it keeps its colour in any light
 */
public record Material(int rgb, double wear, double tileWidth, double tileHeight, double gloss, boolean luminous) {
    public static Material plain(int rgb) {
        return worn(rgb, 0);
    }

    public static Material worn(int rgb, double wear) {
        return new Material(rgb, wear, 0, 0, 0, false);
    }

    public static Material lit(int rgb) {
        return new Material(rgb, 0, 0, 0, 0, true);
    }

    public Material tiled(double width, double height) {
        return new Material(rgb, wear, width, height, gloss, luminous);
    }

    public Material polished(double amount) {
        return new Material(rgb, wear, tileWidth, tileHeight, amount, luminous);
    }

    public boolean hasJoints() {
        return tileWidth > 0 || tileHeight > 0;
    }
}
