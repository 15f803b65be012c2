package dev.camwall.renderer.scene;

import dev.camwall.renderer.geometry.Grid;
import java.util.List;

/** Everything on one screen but the pictures, which come through the tiles' targets. */
public record Scene(Grid grid, List<Tile> tiles) {
    public static final Scene EMPTY = new Scene(new Grid(1, 1), List.of());

    public Scene {
        tiles = List.copyOf(tiles);
    }
}
