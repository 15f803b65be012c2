package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;

import dev.camwall.media.picture.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Draws a few boxes around blobs. Blobs that nearly touch share one, since they are parts of one thing. */
final class BlobBoxes {
    private static final int MOST_BOXES = 4;
    private static final int NEAR_CELLS = 5;

    private BlobBoxes() {}

    /** The largest first. */
    static List<Region> around(List<Blob> blobs) {
        List<Bounds> joined = new ArrayList<>();
        for (Blob blob : blobs) {
            join(joined, new Bounds(blob.left(), blob.top(), blob.right(), blob.bottom()));
        }
        return joined.stream()
                .map(Bounds::region)
                .sorted(Comparator.comparingDouble(region -> -region.width() * region.height()))
                .limit(MOST_BOXES)
                .toList();
    }

    private static void join(List<Bounds> joined, Bounds added) {
        for (int i = 0; i < joined.size(); i++) {
            if (added.isNear(joined.get(i))) {
                join(joined, added.union(joined.remove(i)));
                return;
            }
        }
        joined.add(added);
    }

    private record Bounds(int left, int top, int right, int bottom) {
        boolean isNear(Bounds other) {
            return Math.max(left, other.left) - Math.min(right, other.right) < NEAR_CELLS
                    && Math.max(top, other.top) - Math.min(bottom, other.bottom) < NEAR_CELLS;
        }

        Bounds union(Bounds other) {
            return new Bounds(
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }

        Region region() {
            return new Region(
                    left / (double) WIDTH,
                    top / (double) HEIGHT,
                    (right - left) / (double) WIDTH,
                    (bottom - top) / (double) HEIGHT);
        }
    }
}
