package dev.camwall.client.camera.watch;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;

import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.PolygonRaster;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Collects the cells of a thumbnail that count for nothing. A cell is a mean, so one that is partly hidden does too. */
final class IgnoredCells {
    /** An edge that runs along a cell's border does not reach into it by a rounding error. */
    private static final double SLACK = 1e-6;

    private final boolean[] flags = new boolean[WIDTH * HEIGHT];

    IgnoredCells within(List<List<Point>> polygons) {
        PolygonRaster raster = new PolygonRaster(WIDTH, HEIGHT, -SLACK);
        polygons.forEach(polygon -> raster.cover(polygon, this::flagCells));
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

    private void flag(int row, double left, double right) {
        int first = column(Math.floor(left * WIDTH + SLACK));
        flagCells(row, first, Math.max(first, column(Math.ceil(right * WIDTH - SLACK))));
    }

    private void flagCells(int row, int first, int end) {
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
