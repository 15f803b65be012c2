package dev.camwall.client.camera.watch;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;

import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Point;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Collects the cells of a thumbnail that count for nothing. A cell is a mean, so one that is partly hidden does too. */
final class IgnoredCells {
    /** An edge that runs along a cell's border does not reach into it by a rounding error. */
    private static final double SLACK = 1e-6;

    private final boolean[] flags = new boolean[WIDTH * HEIGHT];

    IgnoredCells within(List<List<Point>> polygons) {
        for (List<Point> polygon : polygons) {
            for (int row = 0; row < HEIGHT; row++) {
                flagRow(polygon, row);
            }
        }
        return this;
    }

    IgnoredCells outside(Region kept) {
        for (int row = 0; row < HEIGHT; row++) {
            if (row + SLACK < kept.y() * HEIGHT || row + 1 - SLACK > (kept.y() + kept.height()) * HEIGHT) {
                flag(row, 0, 1);
            }
            flag(row, 0, kept.x());
            flag(row, kept.x() + kept.width(), 1);
        }
        return this;
    }

    /** The cells that an edge passes through, and those whose centres have any winding, as with a mask that is drawn. */
    private void flagRow(List<Point> polygon, int row) {
        double top = (row + SLACK) / HEIGHT;
        double middle = (row + 0.5) / HEIGHT;
        double bottom = (row + 1 - SLACK) / HEIGHT;
        int[] windingSteps = new int[WIDTH + 1];
        for (int i = 0; i < polygon.size(); i++) {
            Point from = polygon.get(i);
            Point to = polygon.get((i + 1) % polygon.size());
            double upper = Math.max(top, Math.min(from.y(), to.y()));
            double lower = Math.min(bottom, Math.max(from.y(), to.y()));
            if (upper <= lower) {
                boolean level = from.y() == to.y();
                double one = level ? from.x() : xAt(from, to, upper);
                double other = level ? to.x() : xAt(from, to, lower);
                flag(row, Math.min(one, other), Math.max(one, other));
            }
            if ((from.y() <= middle) != (to.y() <= middle)) {
                windingSteps[column(Math.ceil(xAt(from, to, middle) * WIDTH - 0.5))] += to.y() > from.y() ? 1 : -1;
            }
        }
        int winding = 0;
        for (int column = 0; column < WIDTH; column++) {
            winding += windingSteps[column];
            flags[row * WIDTH + column] |= winding != 0;
        }
    }

    private static double xAt(Point from, Point to, double y) {
        return from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y());
    }

    private void flag(int row, double left, double right) {
        int first = column(Math.floor(left * WIDTH + SLACK));
        int end = Math.max(first, column(Math.ceil(right * WIDTH - SLACK)));
        Arrays.fill(flags, row * WIDTH + first, row * WIDTH + end, true);
    }

    private static int column(double whole) {
        return (int) Math.max(0, Math.min(WIDTH, whole));
    }

    /** Of all cells, from 0 to 1. */
    double share() {
        return (double) IntStream.range(0, flags.length).filter(at -> flags[at]).count() / flags.length;
    }

    /** Row by row. */
    boolean[] flags() {
        return flags;
    }
}
