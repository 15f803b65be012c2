package dev.camwall.config.model;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tiles that do not overlap, in reading order of their top left cells.
 *
 * @param preset the grid sets the tiles' sizes, so they have no {@code span}
 */
public record Layout(String name, int columns, int rows, boolean preset, List<Tile> tiles) {
    public static final int MOST_IN_A_FILE = 256;

    /** Where a tile gets its camera from. */
    public enum Role {
        CAMERAS,
        HOTSPOT,
        ALARM,
        ACTIVITY,
        MAP
    }

    /** In cells, counted from 0. */
    public record Place(int column, int row, int columns, int rows) {
        public boolean overlaps(Place other) {
            return column < other.column + other.columns
                    && other.column < column + columns
                    && row < other.row + other.rows
                    && other.row < row + rows;
        }
    }

    /**
     * What a tile shows.
     *
     * @param role all but {@code CAMERAS} list no camera
     * @param cameras none for an empty tile; several take turns
     * @param every the length of a turn
     * @param view of a fisheye camera; null for the camera's own
     * @param map null unless the role is {@code MAP}
     */
    public record Content(
            Role role, List<String> cameras, Duration every, Fisheye.@Nullable View view, SiteMap.@Nullable View map) {
        public static final Content EMPTY = cycle(List.of(), Duration.ZERO);
        public static final Content HOTSPOT = new Content(Role.HOTSPOT, List.of(), Duration.ZERO, null, null);
        public static final Content ALARM = new Content(Role.ALARM, List.of(), Duration.ZERO, null, null);
        public static final Content ACTIVITY = new Content(Role.ACTIVITY, List.of(), Duration.ZERO, null, null);

        public Content {
            cameras = List.copyOf(cameras);
        }

        public static Content of(String camera) {
            return of(camera, null);
        }

        public static Content of(String camera, Fisheye.@Nullable View view) {
            return new Content(Role.CAMERAS, List.of(camera), Duration.ZERO, view, null);
        }

        public static Content of(SiteMap.View map) {
            return new Content(Role.MAP, List.of(), Duration.ZERO, null, map);
        }

        public static Content cycle(List<String> cameras, Duration every) {
            return new Content(Role.CAMERAS, cameras, every, null, null);
        }
    }

    /** One place and what is in it. */
    public record Tile(Place place, Content content) {}

    public Layout {
        tiles = List.copyOf(tiles);
    }

    public List<Place> places() {
        return tiles.stream().map(Tile::place).toList();
    }

    public List<Content> contents() {
        return tiles.stream().map(Tile::content).toList();
    }

    public Layout named(String other) {
        return new Layout(other, columns, rows, preset, tiles);
    }

    /** The squarest grid that holds these cameras, with no empty row. For none it is one empty tile. */
    public static Layout holding(String name, List<String> cameras) {
        if (cameras.isEmpty()) {
            return new Layout(name, 1, 1, false, List.of(new Tile(new Place(0, 0, 1, 1), Content.EMPTY)));
        }
        Layout full = GridShape.holding(cameras.size())
                .filled(name, cameras.stream().map(Content::of).toList());
        return new Layout(name, full.columns, full.rows, false, full.tiles.subList(0, cameras.size()));
    }
}
