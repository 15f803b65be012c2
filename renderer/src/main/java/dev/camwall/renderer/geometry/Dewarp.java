package dev.camwall.renderer.geometry;

import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Lens;
import dev.camwall.media.presentation.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * A way to look through a fisheye lens. Tiles and places are in the screen's pixels.
 *
 * @param aims one for each part, in reading order, always within limits; a panorama's is that of its middle
 */
public record Dewarp(Lens lens, DewarpKind kind, List<Orbit> aims) {
    /** Without a line between them, parts run into each other. */
    private static final int GAP_PIXELS = 2;

    private static final double USUAL_ASPECT = 16.0 / 9;
    private static final int NARROWEST_PHOTO = 640;
    private static final int WIDEST_PHOTO = 4096;

    /** Aims are brought within limits. Spare ones are dropped, and missing ones are the usual. */
    public Dewarp {
        List<Orbit> all = new ArrayList<>(Aims.usual(lens, kind));
        if (aims.size() == 1 && turnsAsOne(lens, kind)) {
            Orbit first = aims.get(0);
            all.set(1, new Orbit(first.pan() + 180, first.tilt(), first.fov()));
        }
        for (int part = 0; part < all.size(); part++) {
            all.set(part, Aims.held(lens, kind, (part < aims.size() ? aims : all).get(part)));
        }
        aims = List.copyOf(all);
    }

    /** With the usual aims. */
    public static Dewarp of(Lens lens, DewarpKind kind) {
        return new Dewarp(lens, kind, List.of());
    }

    private static boolean turnsAsOne(Lens lens, DewarpKind kind) {
        return kind == DewarpKind.DOUBLE_PANORAMA && lens.mount() != Lens.Mount.WALL;
    }

    /** The nearest, for a place outside the tile; 0 for the round picture. */
    public int partAt(Rect tile, int x, int y) {
        int column = kind.columns() > 1 && x >= tile.x() + tile.width() / 2 ? 1 : 0;
        int row = kind.rows() > 1 && y >= tile.y() + tile.height() / 2 ? 1 : 0;
        return row * kind.columns() + column;
    }

    public Gaze gaze(int part, Rect tile) {
        int width = Math.max(1, (tile.width() - (kind.columns() - 1) * GAP_PIXELS) / kind.columns());
        int height = Math.max(1, (tile.height() - (kind.rows() - 1) * GAP_PIXELS) / kind.rows());
        int x = part % kind.columns() == 0 ? tile.x() : tile.right() - width;
        int y = part / kind.columns() == 0 ? tile.y() : tile.bottom() - height;
        return Gaze.of(lens, kind, aims.get(part), new Rect(x, y, width, height));
    }

    /** The part looks that way, and keeps its field of view. */
    public Dewarp aimedAt(int part, Orbit direction) {
        return kind == DewarpKind.ROUND
                ? this
                : with(
                        part,
                        new Orbit(
                                direction.pan(),
                                direction.tilt(),
                                aims.get(part).fov()));
    }

    /** What was under the press has moved by these pixels, as far as the limits allow. */
    public Dewarp dragged(Rect tile, int pressX, int pressY, int right, int down) {
        return kind == DewarpKind.ROUND || (right == 0 && down == 0)
                ? this
                : moved(this, tile, pressX, pressY, right, down);
    }

    /** Closer, with the same thing under this pixel as far as the limits allow. */
    public Dewarp zoomed(Rect tile, int x, int y, double times) {
        if (kind == DewarpKind.ROUND) {
            return this;
        }
        int part = partAt(tile, x, y);
        Orbit aim = aims.get(part);
        Dewarp closer = with(part, new Orbit(aim.pan(), aim.tilt(), aim.fov() / times));
        return closer.equals(this) ? this : closer.moved(this, tile, x, y, 0, 0);
    }

    private Dewarp moved(Dewarp before, Rect tile, int x, int y, int right, int down) {
        int part = partAt(tile, x, y);
        Point from = new Point(x + 0.5, y + 0.5);
        Point to = new Point(from.x() + right, from.y() + down);
        double fov = aims.get(part).fov();
        return with(part, gaze(part, tile).bringing(before.gaze(part, tile), from, to, lens.mount(), fov));
    }

    private Dewarp with(int part, Orbit aim) {
        List<Orbit> all = new ArrayList<>(aims);
        if (turnsAsOne(lens, kind)) {
            Orbit other = aims.get(1 - part);
            all.set(
                    1 - part,
                    new Orbit(other.pan() + (aim.pan() - aims.get(part).pan()), other.tilt(), other.fov()));
        }
        all.set(part, aim);
        return new Dewarp(lens, kind, all);
    }

    /** A panorama is as wide as shows its band unstretched. */
    double aspect() {
        if (kind != DewarpKind.PANORAMA) {
            return USUAL_ASPECT;
        }
        Gaze.Window tallest = gaze(0, new Rect(0, 0, 1, WIDEST_PHOTO)).window();
        return Math.max(USUAL_ASPECT, tallest.width() / tallest.height());
    }

    /** How many times larger than a picture of so many rows the closest part shows it. */
    double magnification(int rows, Rect tile) {
        double most = 0;
        for (int part = 0; part < aims.size(); part++) {
            most = Math.max(most, gaze(part, tile).pixelsPerRadian());
        }
        return most / lens.rowsPerRadian(rows);
    }

    /** Large enough to lose nothing of a picture of so many rows in any part, within reason. */
    Size naturalSize(int rows) {
        double widest = 0;
        for (int part = 0; part < aims.size(); part++) {
            widest = Math.max(widest, gaze(part, new Rect(0, 0, 1, 1)).window().width());
        }
        double wanted = kind.columns() * widest * lens.rowsPerRadian(rows);
        double width = Math.max(NARROWEST_PHOTO, Math.min(WIDEST_PHOTO, wanted));
        return new Size(2 * (int) Math.round(width / 2), 2 * (int) Math.max(1, Math.round(width / aspect() / 2)));
    }
}
