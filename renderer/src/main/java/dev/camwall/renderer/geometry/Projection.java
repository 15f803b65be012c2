package dev.camwall.renderer.geometry;

import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Fit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a picture is put into a tile: cropped, turned, mirrored, fitted and zoomed, in that order.
 *
 * <p>A dewarped view is taken from the whole picture once it is turned and mirrored, and fills its tile. Crop, fit and
 * zoom do nothing to it.
 *
 * @param shape the width over the height of the whole picture; 0 for what the stream says
 * @param quarterTurns clockwise, from 0 to 3
 * @param dewarp null unless the lens is a fisheye
 */
public record Projection(
        double shape,
        Region crop,
        int quarterTurns,
        boolean mirrored,
        Fit fit,
        Zoom zoom,
        @Nullable Dewarp dewarp) {
    public static final Projection PLAIN = new Projection(0, Region.WHOLE, 0, false, Fit.CONTAIN, Zoom.NONE);

    /**
     * One picture in one tile.
     *
     * @param area the part of the tile that it covers
     * @param seen the part that shows, of the picture once it is cropped, turned and mirrored
     * @param source the same part, of the camera's picture
     */
    public record Placed(Rect area, Region seen, Region source) {}

    public Projection(double shape, Region crop, int quarterTurns, boolean mirrored, Fit fit, Zoom zoom) {
        this(shape, crop, quarterTurns, mirrored, fit, zoom, null);
    }

    public Projection withZoom(Zoom other) {
        return new Projection(shape, crop, quarterTurns, mirrored, fit, other, dewarp);
    }

    public Projection withDewarp(@Nullable Dewarp other) {
        return new Projection(shape, crop, quarterTurns, mirrored, fit, zoom, other);
    }

    /** A fisheye's round picture is not. */
    public boolean isDewarped() {
        return dewarp != null && dewarp.kind() != DewarpKind.ROUND;
    }

    private Dewarp view() {
        return Objects.requireNonNull(dewarp);
    }

    /** All that the crop leaves, in its own shape. A dewarped view stays as it is. */
    public Projection whole() {
        return new Projection(shape, crop, quarterTurns, mirrored, Fit.CONTAIN, Zoom.NONE, dewarp);
    }

    public boolean isUpright() {
        return quarterTurns == 0 && !mirrored;
    }

    /** From the camera's axes to the screen's, or back. */
    public Size turned(Size size) {
        return quarterTurns % 2 == 0 ? size : new Size(/* width= */ size.height(), /* height= */ size.width());
    }

    /** The size at which each row of the camera's has a row, or a column, of its own. */
    public Size naturalSize(Picture picture) {
        if (isDewarped()) {
            return view().naturalSize(picture.height());
        }
        return turned(new Size((int) Math.max(1, Math.round(picture.height() * shapeOf(picture) * crop.width())), (int)
                Math.max(1, Math.round(picture.height() * crop.height()))));
    }

    public double aspect(Picture picture) {
        if (isDewarped()) {
            return view().aspect();
        }
        double cropped = shapeOf(picture) * crop.width() / crop.height();
        return quarterTurns % 2 == 0 ? cropped : 1 / cropped;
    }

    double shapeOf(Picture picture) {
        return shape > 0 ? shape : picture.aspect();
    }

    public Placed place(Picture picture, Rect tile) {
        if (isDewarped()) {
            return new Placed(tile, Region.WHOLE, Region.WHOLE);
        }
        double aspect = aspect(picture);
        Rect full = tile.contain((double) tile.width() / tile.height());
        Rect fitted = fit == Fit.CONTAIN ? tile.contain(aspect) : full;
        boolean covers = fit == Fit.COVER;
        double width = zoom.factor() * (covers ? Math.max(full.width(), full.height() * aspect) : fitted.width());
        double height = zoom.factor() * (covers ? Math.max(full.height(), full.width() / aspect) : fitted.height());
        int across = (int) Math.min(full.width(), Math.round(width / 2) * 2);
        int down = (int) Math.min(full.height(), Math.round(height / 2) * 2);
        Rect area =
                new Rect(tile.x() + (tile.width() - across) / 2, tile.y() + (tile.height() - down) / 2, across, down);
        double seenWidth = Math.min(1, across / width);
        double seenHeight = Math.min(1, down / height);
        Region seen = new Region(
                within(zoom.x() - seenWidth / 2, 1 - seenWidth),
                within(zoom.y() - seenHeight / 2, 1 - seenHeight),
                seenWidth,
                seenHeight);
        return new Placed(area, seen, crop.part(unturned(seen)));
    }

    /** The size that the camera's whole picture would have at the scale of this tile, along the camera's axes. */
    public Size magnified(Picture picture, Rect tile) {
        if (isDewarped()) {
            double rows = picture.height() * view().magnification(picture.height(), tile);
            return new Size((int) Math.ceil(rows * shapeOf(picture)), (int) Math.ceil(rows));
        }
        Placed placed = place(picture, tile);
        Size shown = turned(placed.area.size());
        return new Size((int) Math.round(shown.width() / placed.source.width()), (int)
                Math.round(shown.height() / placed.source.height()));
    }

    private Region unturned(Region seen) {
        Region part = mirrored ? new Region(1 - seen.x() - seen.width(), seen.y(), seen.width(), seen.height()) : seen;
        for (int turn = 0; turn < quarterTurns; turn++) {
            part = new Region(part.y(), 1 - part.x() - part.width(), part.height(), part.width());
        }
        return part;
    }

    /** The zoom multiplied, with the same point of the picture under this pixel of the screen where that can be. */
    public Zoom zoomedAbout(Picture picture, Rect tile, int x, int y, double times) {
        double factor = Math.min(Zoom.MOST, zoom.factor() * times);
        if (factor < 1.01) {
            return Zoom.NONE;
        }
        Placed before = place(picture, tile);
        Zoom closer = new Zoom(factor, zoom.x(), zoom.y());
        Placed after = withZoom(closer).place(picture, tile);
        return withZoom(closer)
                .moved(after, acrossAt(before, x) - acrossAt(after, x), downAt(before, y) - downAt(after, y));
    }

    /** The zoom after the picture has been dragged by these pixels. */
    public Zoom dragged(Picture picture, Rect tile, int right, int down) {
        Placed now = place(picture, tile);
        return moved(now, -right * now.seen.width() / now.area.width(), -down * now.seen.height() / now.area.height());
    }

    private Zoom moved(Placed from, double right, double down) {
        Region seen = from.seen;
        return new Zoom(
                zoom.factor(),
                within(seen.x() + right, 1 - seen.width()) + seen.width() / 2,
                within(seen.y() + down, 1 - seen.height()) + seen.height() / 2);
    }

    private static double acrossAt(Placed placed, int x) {
        return placed.seen.x() + placed.seen.width() * (x - placed.area.x()) / placed.area.width();
    }

    private static double downAt(Placed placed, int y) {
        return placed.seen.y() + placed.seen.height() * (y - placed.area.y()) / placed.area.height();
    }

    private static double within(double value, double most) {
        return Math.max(0, Math.min(most, value));
    }
}
