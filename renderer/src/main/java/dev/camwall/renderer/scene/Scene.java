package dev.camwall.renderer.scene;

import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.map.MapTile;
import java.util.List;

/**
 * Everything on one screen but the pictures, which come through the tiles' targets.
 *
 * @param size of the screen that it was laid out for
 * @param maps beside the tiles
 * @param panels over the tiles, back to front
 * @param alert words about the wall as a whole, shown in a corner, or nothing
 * @param pulse counts up to move the mark which shows that the wall is alive
 * @param showsRepaints outlines each area as it is painted
 */
public record Scene(
        Size size,
        List<Tile> tiles,
        List<MapTile> maps,
        List<Panel> panels,
        String alert,
        int pulse,
        boolean showsRepaints,
        ExpiryWords expiryWords) {
    public Scene {
        tiles = List.copyOf(tiles);
        maps = List.copyOf(maps);
        panels = List.copyOf(panels);
    }

    /** In English. */
    public Scene(
            Size size,
            List<Tile> tiles,
            List<MapTile> maps,
            List<Panel> panels,
            String alert,
            int pulse,
            boolean showsRepaints) {
        this(size, tiles, maps, panels, alert, pulse, showsRepaints, ExpiryWords.ENGLISH);
    }

    /** With no map. */
    public Scene(Size size, List<Tile> tiles, List<Panel> panels, String alert, int pulse, boolean showsRepaints) {
        this(size, tiles, List.of(), panels, alert, pulse, showsRepaints);
    }

    public Scene with(List<Tile> otherTiles, List<MapTile> otherMaps, List<Panel> otherPanels, String otherAlert) {
        return new Scene(size, otherTiles, otherMaps, otherPanels, otherAlert, pulse, showsRepaints, expiryWords);
    }

    public boolean isBlank() {
        return tiles.isEmpty() && maps.isEmpty() && panels.isEmpty();
    }

    public static Scene empty(Size size) {
        return new Scene(size, List.of(), List.of(), "", 0, false);
    }
}
