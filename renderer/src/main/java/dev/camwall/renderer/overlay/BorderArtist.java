package dev.camwall.renderer.overlay;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.scene.ActivityEdge;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Lays out an {@link ActivityEdge}: light dashes on a dark ground, so that one of the two stands out from any picture. */
final class BorderArtist {
    /** Along the longer side, with the corners. A GPU is sent each of them with each frame, so they are few. */
    private static final int DASHES = 9;

    private static final double DASH_SHARE = 0.6;

    private BorderArtist() {}

    /** Null if there is nothing to draw, or if it would reach into the middle half of the tile. */
    static @Nullable Border draw(Atlas atlas, ActivityEdge edge, Rect tile, float scale) {
        int shorter = Math.min(tile.width(), tile.height());
        int full = Math.max(2, Math.min(Math.round(3 * scale), shorter / 40));
        int thickness = (int) Math.ceil(full * edge.strength());
        int depth = edge.insetPixels() + thickness + (edge.strength() > 0.5 ? Math.round(scale) : 0);
        if (thickness <= 0 || depth >= shorter / 4) {
            return null;
        }
        DrawingBuilder drawing = new DrawingBuilder(atlas, tile);
        drawing.outline(tile, depth, Theme.BACKGROUND);
        Rect line = tile.inset(edge.insetPixels(), edge.insetPixels());
        int ink = dimmed(Theme.ACTIVITY, 0.3 + 0.7 * edge.strength());
        double period = Math.max(line.width(), line.height()) / (DASHES - 1.0);
        dashes(line.width(), period, (from, to) -> {
            drawing.fill(new Rect(line.x() + from, line.y(), to - from, thickness), ink);
            drawing.fill(new Rect(line.x() + from, line.bottom() - thickness, to - from, thickness), ink);
        });
        dashes(line.height(), period, (from, to) -> {
            // Sides that overlapped the top or the foot would make one patch of the whole tile.
            int top = Math.max(line.y() + from, tile.y() + depth);
            int height = Math.min(line.y() + to, tile.bottom() - depth) - top;
            drawing.fill(new Rect(line.x(), top, thickness, height), ink);
            drawing.fill(new Rect(line.right() - thickness, top, thickness, height), ink);
        });
        int joint = depth - edge.insetPixels();
        for (int corner = 0; corner < 4; corner++) {
            int x = corner % 2 == 0 ? line.x() : line.right() - thickness;
            drawing.fill(new Rect(x, corner < 2 ? line.y() : line.bottom() - joint, thickness, joint), ink);
        }
        return new Border(tile.inset(depth, depth), drawing.finish());
    }

    /** Gives each dash's ends. Half a dash lies at each end of the side, where it meets the next side's. */
    private static void dashes(int length, double period, BiConsumer<Integer, Integer> dash) {
        int gaps = (int) Math.max(1, Math.round(length / period));
        double step = (double) length / gaps;
        for (int i = 0; i <= gaps; i++) {
            dash.accept((int) Math.max(0, Math.round((i - DASH_SHARE / 2) * step)), (int)
                    Math.min(length, Math.round((i + DASH_SHARE / 2) * step)));
        }
    }

    private static int dimmed(int argb, double share) {
        int dimmed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            dimmed |= (int) Math.round((argb >> shift & 255) * share) << shift;
        }
        return dimmed;
    }
}
