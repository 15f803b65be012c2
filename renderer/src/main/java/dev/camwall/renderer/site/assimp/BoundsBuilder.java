package dev.camwall.renderer.site.assimp;

import dev.camwall.renderer.site.content.Bounds;
import dev.camwall.renderer.site.file.BadFileException;
import java.util.Locale;
import org.joml.Vector3d;

/** The box around the points so far. */
final class BoundsBuilder {
    /** Out here, neighbouring floats are 8 mm apart. At a survey's northing they are half a metre apart. */
    private static final double FARTHEST_METRES = 100_000;

    private final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
    private final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);

    void include(Vector3d point) {
        min.min(point);
        max.max(point);
    }

    Bounds bounds() throws BadFileException {
        if (!min.isFinite()) {
            throw new BadFileException("it holds no triangles and no points");
        }
        Vector3d reach = min.absolute(new Vector3d()).max(max.absolute(new Vector3d()));
        double metres = reach.get(reach.maxComponent());
        if (metres > FARTHEST_METRES) {
            throw new BadFileException(String.format(
                    Locale.ROOT,
                    "it reaches %.4g km from its origin, and the limit is %.0f km:"
                            + " shift survey coordinates to a local origin, or set the scale",
                    metres / 1000,
                    FARTHEST_METRES / 1000));
        }
        return new Bounds((float) min.x, (float) min.y, (float) min.z, (float) max.x, (float) max.y, (float) max.z);
    }
}
