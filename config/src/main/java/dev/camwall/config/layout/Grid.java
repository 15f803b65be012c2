package dev.camwall.config.layout;

import dev.camwall.config.model.GridShape;
import dev.camwall.config.model.Layout;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A grid that is being filled. Each tile goes to the first free cell in reading order. */
final class Grid {
    private final GridShape shape;
    private final List<Layout.Tile> tiles = new ArrayList<>();
    /** For each cell in reading order, the line of the tile on it, or null. */
    private final Integer[] lines;

    Grid(Value value) {
        String presets =
                GridShape.PRESETS.stream().map(GridShape::name).sorted().collect(Collectors.joining(", "));
        shape = read(value, true, "expected COLUMNSxROWS, such as 3x2, or one of " + presets);
        lines = new Integer[shape.columns() * shape.rows()];
    }

    private static GridShape read(Value value, boolean takesPreset, String expected) {
        GridShape read = GridShape.named(value.word())
                .filter(named -> takesPreset || !named.isPreset())
                .orElseThrow(() -> value.mistake(expected));
        if (!read.isWithinLimits()) {
            throw value.mistake("must be from 1x1 to " + GridShape.MAX_SIDE + "x" + GridShape.MAX_SIDE);
        }
        return read;
    }

    /** Throws a mistake if the tile has no room. */
    void add(Layout.Content content, Optional<Value> span, int line) {
        int cell = firstFree();
        if (cell < 0) {
            throw new Mistake(
                    line,
                    "no room for this tile: the " + shape.name() + " grid is full after " + tiles.size()
                            + (tiles.size() == 1 ? " tile" : " tiles"));
        }
        GridShape wanted = span.map(this::readSpan).orElseGet(this::usualSpan);
        Layout.Place place =
                new Layout.Place(cell % shape.columns(), cell / shape.columns(), wanted.columns(), wanted.rows());
        String where =
                "this tile starts at column " + (place.column() + 1) + ", row " + (place.row() + 1) + ", and its span ";
        if (place.column() + place.columns() > shape.columns() || place.row() + place.rows() > shape.rows()) {
            throw new Mistake(line, where + "overflows the " + shape.name() + " grid");
        }
        int[] covered = IntStream.range(0, wanted.columns() * wanted.rows())
                .map(i -> cell + i / wanted.columns() * shape.columns() + i % wanted.columns())
                .toArray();
        for (int each : covered) {
            if (lines[each] != null) {
                throw new Mistake(line, where + "overlaps the tile on line " + lines[each]);
            }
        }
        Arrays.stream(covered).forEach(each -> lines[each] = line);
        tiles.add(new Layout.Tile(place, content));
    }

    private GridShape readSpan(Value value) {
        if (shape.isPreset()) {
            throw value.mistake(
                    "the preset " + shape.name() + " sets the sizes; for spans, give the grid as COLUMNSxROWS");
        }
        return read(value, false, "expected COLUMNSxROWS, such as 2x2");
    }

    private GridShape usualSpan() {
        int side = tiles.size() < shape.largeTiles() ? shape.largeSide() : 1;
        return GridShape.even(side, side);
    }

    private int firstFree() {
        return Arrays.asList(lines).indexOf(null);
    }

    /** What is left becomes empty tiles, which an operator can fill. */
    Layout finish(String name) {
        while (firstFree() >= 0) {
            add(Layout.Content.EMPTY, Optional.empty(), Mistake.NO_LINE);
        }
        return new Layout(name, shape.columns(), shape.rows(), shape.isPreset(), tiles);
    }
}
