package dev.camwall.renderer.video;

import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.geometry.Circle;
import dev.camwall.renderer.geometry.Gaze;
import dev.camwall.renderer.geometry.Ray;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import java.util.Arrays;

/**
 * Where the corners of an area's square cells lie in a picture. Between them, straight lines are close enough. The
 * arrays are in reading order, and the last cells overhang.
 */
final class WarpMesh {
    static final int LARGEST_CELL = 32;

    /** A chord strays from its arc by about its length squared over eight radii, so this allows 0.05 pixels. */
    private static final double CELL_SQUARED_OVER_RADIUS = 0.4;

    private static final float FAR_PIXELS = 1000;

    final Size size;
    final int cell;
    final int columns;
    final int rows;

    /** In fractions of the picture. */
    final float[] x;

    final float[] y;

    /** In pixels, from the rim or the picture's edge, whichever is nearer. Negative beyond them. */
    final float[] inside;

    private WarpMesh(Size size, int cell) {
        this.size = size;
        this.cell = cell;
        columns = (size.width() + cell - 1) / cell + 1;
        rows = (size.height() + cell - 1) / cell + 1;
        x = new float[columns * rows];
        y = new float[x.length];
        inside = new float[x.length];
        Arrays.fill(inside, FAR_PIXELS);
    }

    static WarpMesh of(Mapping mapping) {
        WarpMesh mesh = new WarpMesh(mapping.area().size(), LARGEST_CELL);
        float[] matrix = mapping.toTexture();
        for (int i = 0; i < mesh.x.length; i++) {
            float across = (float) mesh.left(i) / mesh.size.width();
            float down = (float) mesh.top(i) / mesh.size.height();
            mesh.x[i] = matrix[0] * across + matrix[2] * down + matrix[4];
            mesh.y[i] = matrix[1] * across + matrix[3] * down + matrix[5];
        }
        return mesh;
    }

    static WarpMesh of(Circle circle, Gaze gaze) {
        Rect area = gaze.area();
        double radius = Math.min(
                area.width() / gaze.window().width(),
                area.height() / gaze.window().height());
        int cell = (int) Math.max(1, Math.min(LARGEST_CELL, Math.sqrt(CELL_SQUARED_OVER_RADIUS * radius)));
        WarpMesh mesh = new WarpMesh(area.size(), cell);
        float[] cosines = new float[mesh.x.length];
        for (int i = 0; i < cosines.length; i++) {
            Ray ray = circle.toCamera(gaze.rayAt(area.x() + mesh.left(i), area.y() + mesh.top(i)));
            Point place = circle.landing(ray);
            mesh.x[i] = (float) place.x();
            mesh.y[i] = (float) place.y();
            cosines[i] = (float) (ray.z() / ray.length());
        }
        mesh.bound(cosines, (float) Math.cos(circle.lens().rimAngle()), Float.POSITIVE_INFINITY);
        mesh.bound(mesh.x, 0, 1);
        mesh.bound(mesh.y, 0, 1);
        return mesh;
    }

    int left(int corner) {
        return corner % columns * cell;
    }

    int top(int corner) {
        return corner / columns * cell;
    }

    /** The view ends where these values leave their range. */
    private void bound(float[] values, float least, float most) {
        for (int i = 0; i < values.length; i++) {
            int beside = i % columns == 0 ? i + 1 : i - 1;
            int above = i < columns ? i + columns : i - columns;
            float slope = (Math.abs(values[i] - values[beside]) + Math.abs(values[i] - values[above])) / cell;
            float pixels = Math.min(values[i] - least, most - values[i]) / Math.max(slope, Float.MIN_NORMAL);
            inside[i] = Math.max(-FAR_PIXELS, Math.min(inside[i], pixels));
        }
    }
}
