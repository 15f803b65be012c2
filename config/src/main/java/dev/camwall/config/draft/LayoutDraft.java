package dev.camwall.config.draft;

import java.time.Duration;
import java.util.List;

/**
 * One entry of {@code layouts}.
 *
 * @param grid such as {@code 3x2} or {@code 1+5}
 * @param tiles in reading order
 */
public record LayoutDraft(String name, String grid, List<Tile> tiles) {
    /**
     * A tile and the cells that it spans.
     *
     * @param cameras none for an empty tile; several take turns of the length {@code every}
     */
    public record Tile(List<String> cameras, Duration every, int columns, int rows) {
        public static final Tile EMPTY = new Tile(List.of(), Duration.ZERO, 1, 1);

        public Tile {
            cameras = List.copyOf(cameras);
        }

        public static Tile of(String camera) {
            return new Tile(List.of(camera), Duration.ZERO, 1, 1);
        }

        public Tile spanning(int wide, int high) {
            return new Tile(cameras, every, wide, high);
        }
    }

    public LayoutDraft {
        tiles = List.copyOf(tiles);
    }
}
