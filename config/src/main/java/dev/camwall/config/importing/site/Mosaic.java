package dev.camwall.config.importing.site;

import dev.camwall.config.draft.LayoutDraft.Tile;
import dev.camwall.config.model.GridShape;
import dev.camwall.config.model.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Fits rectangles that were placed freely into the coarsest grid that has their edges. */
public final class Mosaic {
    /** People leave a few pixels between pictures, and round thirds. */
    private static final double TOLERANCE = 0.012;

    /** A camera's edges, in fractions of the screen. */
    public record Pane(int line, String camera, double left, double top, double right, double bottom) {}

    private Mosaic() {}

    /** Of two panes that overlap, the earlier stays. Returns what {@link Views#add} does. */
    public static Optional<String> add(Site site, Place layout, List<Pane> panes) {
        List<Pane> apart = new ArrayList<>();
        for (Pane pane : panes) {
            if (apart.stream().anyMatch(other -> overlap(pane, other))) {
                leaveOut(site, layout, pane, "it lies over another, and tiles cannot overlap");
            } else {
                apart.add(pane);
            }
        }
        int columns = cells(site, layout, edges(apart, Pane::left, Pane::right));
        int rows = cells(site, layout, edges(apart, Pane::top, Pane::bottom));
        Map<Layout.Place, String> placed = new LinkedHashMap<>();
        for (Pane pane : apart) {
            int column = (int) Math.round(pane.left * columns);
            int row = (int) Math.round(pane.top * rows);
            Layout.Place place = new Layout.Place(
                    column,
                    row,
                    (int) Math.round(pane.right * columns) - column,
                    (int) Math.round(pane.bottom * rows) - row);
            if (place.columns() < 1
                    || place.rows() < 1
                    || placed.keySet().stream().anyMatch(place::overlaps)) {
                leaveOut(site, layout, pane, "it has no cell of its own in the nearest grid");
            } else {
                placed.put(place, pane.camera);
            }
        }
        return site.views().add(layout, columns + "x" + rows, inReadingOrder(placed, columns, rows));
    }

    private static void leaveOut(Site site, Place layout, Pane pane, String why) {
        site.notes().leftOut(pane.line, "the tile of '" + pane.camera + "' in " + layout.label("a layout"), why);
    }

    private static boolean overlap(Pane a, Pane b) {
        return Math.min(a.right, b.right) - Math.max(a.left, b.left) > TOLERANCE
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > TOLERANCE;
    }

    private static List<Double> edges(List<Pane> panes, ToDoubleFunction<Pane> from, ToDoubleFunction<Pane> to) {
        return panes.stream()
                .flatMap(pane -> List.of(from.applyAsDouble(pane), to.applyAsDouble(pane)).stream())
                .toList();
    }

    private static int cells(Site site, Place layout, List<Double> edges) {
        int cells = IntStream.rangeClosed(1, GridShape.MAX_SIDE)
                .boxed()
                .min(Comparator.comparingDouble(count -> Math.max(TOLERANCE, largestShift(edges, count))))
                .orElseThrow();
        if (largestShift(edges, cells) > TOLERANCE) {
            site.notes().about(layout, "its tiles have moved a little, to fit a grid");
        }
        return cells;
    }

    private static double largestShift(List<Double> edges, int cells) {
        return edges.stream()
                .mapToDouble(edge -> Math.abs(edge - Math.rint(edge * cells) / cells))
                .max()
                .orElse(0);
    }

    private static List<Tile> inReadingOrder(Map<Layout.Place, String> placed, int columns, int rows) {
        List<Tile> tiles = new ArrayList<>();
        for (int i = 0; i < columns * rows; i++) {
            Layout.Place cell = new Layout.Place(i % columns, i / columns, 1, 1);
            Layout.Place over =
                    placed.keySet().stream().filter(cell::overlaps).findAny().orElse(cell);
            String camera = placed.get(over);
            if (camera == null) {
                tiles.add(Tile.EMPTY);
            } else if (over.column() == cell.column() && over.row() == cell.row()) {
                tiles.add(Tile.of(camera).spanning(over.columns(), over.rows()));
            }
        }
        return tiles;
    }
}
