package dev.camwall.renderer.scene;

import dev.camwall.renderer.geometry.Grid;
import java.util.List;

/**
 * Everything on one screen but the pictures, which come through the tiles' targets.
 *
 * @param alert words about the wall as a whole, shown in a corner, or nothing
 * @param pulse counts up to move the mark which shows that the wall is alive
 */
public record Scene(Grid grid, List<Tile> tiles, String alert, int pulse) {
    public static final Scene EMPTY = new Scene(new Grid(1, 1), List.of(), "", 0);

    public Scene {
        tiles = List.copyOf(tiles);
    }
}
