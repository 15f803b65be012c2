package dev.camwall.client.camera.probe;

import dev.camwall.media.picture.Still;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Paints masks on a still that no renderer has drawn. All are solid, also the pixelated ones. */
final class StillMasks {
    static final byte GREY = (byte) 128;

    private final ByteBuffer rgb;
    private final int width;
    private final int height;
    private final int margin;
    private final byte[] greyRow;

    /** The margin, in pixels, covers what scaling has spread beyond a mask's edge. */
    StillMasks(Still still, int margin) {
        rgb = still.rgb();
        width = still.width();
        height = still.height();
        this.margin = margin;
        greyRow = new byte[width * Still.PIXEL_BYTES];
        Arrays.fill(greyRow, GREY);
    }

    void paint(Mask mask) {
        List<Point> corners = mask.corners().stream()
                .map(corner -> new Point(corner.x() * width, corner.y() * height))
                .toList();
        for (int y = 0; y < height; y++) {
            // How the winding number changes at each column of this row.
            int[] turns = new int[width + 1];
            Point from = corners.get(corners.size() - 1);
            for (Point to : corners) {
                if ((from.y() <= y) != (to.y() <= y)) {
                    turns[column(xAt(from, to, y))] += to.y() > from.y() ? 1 : -1;
                }
                paintEdge(from, to, y);
                from = to;
            }
            for (int x = 0, winding = 0; x < width; x++) {
                winding += turns[x];
                if (winding != 0) {
                    fill(y, x, x + 1);
                }
            }
        }
    }

    /** The pixels of the row that are within the margin of the edge. */
    private void paintEdge(Point from, Point to, int y) {
        double top = Math.max(Math.min(from.y(), to.y()), y - margin);
        double bottom = Math.min(Math.max(from.y(), to.y()), y + 1 + margin);
        if (top <= bottom) {
            boolean level = from.y() == to.y();
            double one = level ? from.x() : xAt(from, to, top);
            double other = level ? to.x() : xAt(from, to, bottom);
            fill(y, column(Math.min(one, other) - margin), column(Math.max(one, other) + 1 + margin));
        }
    }

    private static double xAt(Point from, Point to, double y) {
        return from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y());
    }

    private int column(double x) {
        return (int) Math.max(0, Math.min(width, x));
    }

    private void fill(int y, int start, int end) {
        rgb.put((y * width + start) * Still.PIXEL_BYTES, greyRow, 0, (end - start) * Still.PIXEL_BYTES);
    }
}
