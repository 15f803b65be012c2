package dev.camwall.config.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A layout's {@code grid}.
 *
 * @param largeTiles how many of the first tiles are squares of {@code largeSide} cells; 0 for an even grid
 */
public record GridShape(int columns, int rows, int largeTiles, int largeSide) {
    public static final int MAX_SIDE = 16;
    public static final List<GridShape> PRESETS = List.of(
            new GridShape(3, 3, 1, 2),
            new GridShape(4, 4, 1, 3),
            new GridShape(4, 4, 3, 2),
            new GridShape(4, 4, 2, 2),
            new GridShape(4, 4, 1, 2));

    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[x×](\\d{1,9})");

    public static GridShape even(int columns, int rows) {
        return new GridShape(columns, rows, 0, 1);
    }

    /** The squarest that holds so many, with no empty row. */
    public static GridShape holding(int tiles) {
        int columns = (int) Math.ceil(Math.sqrt(tiles));
        return even(columns, (tiles + columns - 1) / columns);
    }

    /** Such as 3x2 or 1+5, of any size. */
    public static Optional<GridShape> named(String name) {
        String bare = name.replace(" ", "");
        Matcher sides = SIZE.matcher(bare);
        return sides.matches()
                ? Optional.of(even(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2))))
                : PRESETS.stream().filter(preset -> preset.name().equals(bare)).findFirst();
    }

    /** What the file would call the layout's grid. Spans do not count. */
    public static GridShape of(Layout layout) {
        return PRESETS.stream()
                .filter(preset -> layout.preset() && preset.places().equals(layout.places()))
                .findFirst()
                .orElseGet(() -> even(layout.columns(), layout.rows()));
    }

    public String name() {
        return isPreset() ? largeTiles + "+" + (tiles() - largeTiles) : columns + "x" + rows;
    }

    public boolean isPreset() {
        return largeTiles > 0;
    }

    public boolean isWithinLimits() {
        return Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= MAX_SIDE;
    }

    public int tiles() {
        return columns * rows - largeTiles * (largeSide * largeSide - 1);
    }

    /** In reading order. */
    public List<Layout.Place> places() {
        List<Layout.Place> places = new ArrayList<>();
        for (int cell = 0; cell < columns * rows; cell++) {
            Layout.Place small = new Layout.Place(cell % columns, cell / columns, 1, 1);
            if (places.stream().limit(largeTiles).noneMatch(small::overlaps)) {
                int side = places.size() < largeTiles ? largeSide : 1;
                places.add(new Layout.Place(small.column(), small.row(), side, side));
            }
        }
        return places;
    }

    /** Tiles beyond the contents are empty, and contents beyond the tiles are left out. */
    public Layout filled(String layout, List<Layout.Content> contents) {
        List<Layout.Tile> tiles = new ArrayList<>();
        for (Layout.Place place : places()) {
            int next = tiles.size();
            tiles.add(new Layout.Tile(place, next < contents.size() ? contents.get(next) : Layout.Content.EMPTY));
        }
        return new Layout(layout, columns, rows, isPreset(), tiles);
    }
}
