package dev.camwall.config.layout;

import dev.camwall.config.model.Layout;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A grid that is being filled. Each tile goes to the first free cell in reading order. */
final class Grid {
    private static final int MAX_SIDE = 16;
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9}) *[x×] *(\\d{1,9})");

    /** A square grid whose first tiles are large. */
    private record Preset(int side, int largeTiles, int largeSide) {}

    private static final Map<String, Preset> PRESETS = new TreeMap<>(Map.ofEntries(
            Map.entry("1+5", new Preset(3, 1, 2)),
            Map.entry("1+7", new Preset(4, 1, 3)),
            Map.entry("3+4", new Preset(4, 3, 2)),
            Map.entry("2+8", new Preset(4, 2, 2)),
            Map.entry("1+12", new Preset(4, 1, 2))));

    private record Cells(int columns, int rows) {}

    private final String shape;
    private final Cells size;
    private final @Nullable Preset preset;
    private final List<Layout.Tile> tiles = new ArrayList<>();
    /** For each cell in reading order, the line of the tile on it, or null. */
    private final Integer[] lines;

    Grid(Value value) {
        shape = value.word().replace(" ", "");
        preset = PRESETS.get(shape);
        size = preset != null
                ? new Cells(preset.side, preset.side)
                : readCells(
                        value, "expected COLUMNSxROWS, such as 3x2, or one of " + String.join(", ", PRESETS.keySet()));
        lines = new Integer[size.columns * size.rows];
    }

    private static Cells readCells(Value value, String expected) {
        Matcher sides = SIZE.matcher(value.word());
        if (!sides.matches()) {
            throw value.mistake(expected);
        }
        Cells cells = new Cells(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        if (Math.min(cells.columns, cells.rows) < 1 || Math.max(cells.columns, cells.rows) > MAX_SIDE) {
            throw value.mistake("must be from 1x1 to " + MAX_SIDE + "x" + MAX_SIDE);
        }
        return cells;
    }

    /** Throws a mistake if the tile has no room. */
    void add(Layout.Content content, Optional<Value> span, int line) {
        int cell = firstFree();
        if (cell < 0) {
            throw new Mistake(
                    line,
                    "no room for this tile: the " + shape + " grid is full after " + tiles.size()
                            + (tiles.size() == 1 ? " tile" : " tiles"));
        }
        Cells wanted = span.map(this::readSpan).orElseGet(this::usualSpan);
        Layout.Place place = new Layout.Place(cell % size.columns, cell / size.columns, wanted.columns, wanted.rows);
        String where =
                "this tile starts at column " + (place.column() + 1) + ", row " + (place.row() + 1) + ", and its span ";
        if (place.column() + place.columns() > size.columns || place.row() + place.rows() > size.rows) {
            throw new Mistake(line, where + "overflows the " + shape + " grid");
        }
        int[] covered = IntStream.range(0, wanted.columns * wanted.rows)
                .map(i -> cell + i / wanted.columns * size.columns + i % wanted.columns)
                .toArray();
        for (int each : covered) {
            if (lines[each] != null) {
                throw new Mistake(line, where + "overlaps the tile on line " + lines[each]);
            }
        }
        Arrays.stream(covered).forEach(each -> lines[each] = line);
        tiles.add(new Layout.Tile(place, content));
    }

    private Cells readSpan(Value value) {
        if (preset != null) {
            throw value.mistake("the preset " + shape + " sets the sizes; for spans, give the grid as COLUMNSxROWS");
        }
        return readCells(value, "expected COLUMNSxROWS, such as 2x2");
    }

    private Cells usualSpan() {
        return preset != null && tiles.size() < preset.largeTiles
                ? new Cells(preset.largeSide, preset.largeSide)
                : new Cells(1, 1);
    }

    private int firstFree() {
        return Arrays.asList(lines).indexOf(null);
    }

    /** What is left becomes empty tiles, which an operator can fill. */
    Layout finish(String name) {
        while (firstFree() >= 0) {
            add(Layout.Content.EMPTY, Optional.empty(), Mistake.NO_LINE);
        }
        return new Layout(name, size.columns, size.rows, preset != null, tiles);
    }
}
