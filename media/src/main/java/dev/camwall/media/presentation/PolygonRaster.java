package dev.camwall.media.presentation;

import java.util.List;

/**
 * Finds the cells of a grid that a polygon touches: those near an edge, and those with any winding, as in a mask that
 * is drawn.
 *
 * @param margin how far beyond the polygon a cell still counts, in cells
 */
public record PolygonRaster(int columns, int rows, double margin) {
    /** Takes runs of cells, which may be empty and may overlap. */
    public interface Runs {
        void add(int row, int firstColumn, int endColumn);
    }

    /** The corners are in fractions of the grid. */
    public void cover(List<Point> polygon, Runs runs) {
        List<Point> corners = polygon.stream()
                .map(corner -> new Point(corner.x() * columns, corner.y() * rows))
                .toList();
        for (int row = 0; row < rows; row++) {
            double middle = row + 0.5;
            int[] windingSteps = new int[columns + 1];
            for (int i = 0; i < corners.size(); i++) {
                Point from = corners.get(i);
                Point to = corners.get((i + 1) % corners.size());
                coverEdge(from, to, row, runs);
                if ((from.y() <= middle) != (to.y() <= middle)) {
                    windingSteps[column(Math.ceil(xAt(from, to, middle) - 0.5))] += to.y() > from.y() ? 1 : -1;
                }
            }
            for (int column = 0, winding = 0; column < columns; column++) {
                winding += windingSteps[column];
                if (winding != 0) {
                    runs.add(row, column, column + 1);
                }
            }
        }
    }

    private void coverEdge(Point from, Point to, int row, Runs runs) {
        double top = Math.max(Math.min(from.y(), to.y()), row - margin);
        double bottom = Math.min(Math.max(from.y(), to.y()), row + 1 + margin);
        if (top <= bottom) {
            boolean level = from.y() == to.y();
            double one = level ? from.x() : xAt(from, to, top);
            double other = level ? to.x() : xAt(from, to, bottom);
            int first = column(Math.floor(Math.min(one, other) - margin));
            runs.add(row, first, Math.max(first, column(Math.ceil(Math.max(one, other) + margin))));
        }
    }

    private static double xAt(Point from, Point to, double y) {
        return from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y());
    }

    private int column(double whole) {
        return (int) Math.max(0, Math.min(columns, whole));
    }
}
