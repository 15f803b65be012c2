package dev.camwall.renderer.handover;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Region;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import org.jspecify.annotations.Nullable;

/**
 * What a tile asks of its feed.
 *
 * @param tile null for a still at the picture's own size
 * @param path that of a picture that needs no more
 * @param masked a mask is placed only on a whole picture, so the worker may not cut a part out
 */
public record Request(
        @Nullable Size tile,
        Projection projection,
        ColorOverride color,
        RenderPath path,
        boolean masked,
        boolean takesCudaFrames) {
    /** From this ratio on, shrinking on the worker costs less than uploading the whole picture. */
    private static final int SHRINK_FROM_RATIO = 2;

    /** The picture has its colours overridden, here and below. */
    public RenderPath pathFor(Picture picture) {
        boolean needsShader =
                picture.color().isHdr() || (masked && !placed(picture).source().equals(Region.WHOLE));
        return needsShader ? RenderPath.SHADER : path;
    }

    PixelFormat formatFor(Picture picture) {
        if (pathFor(picture) == RenderPath.SOFTWARE || picture.color().isRgb()) {
            return PixelFormat.RGB32;
        }
        return picture.deep() ? PixelFormat.P010 : PixelFormat.NV12;
    }

    /** The shader picks its part out of the whole. Without it the worker does, so that the rest costs nothing. */
    Region regionFor(Picture picture) {
        return pathFor(picture) == RenderPath.SHADER
                ? Region.WHOLE
                : placed(picture).source();
    }

    Size sizeFor(Picture picture) {
        if (pathFor(picture) == RenderPath.SOFTWARE) {
            return projection.turned(placed(picture).area().size());
        }
        Size whole = new Size(picture.width(), picture.height());
        Size shown = tile == null ? whole : projection.magnified(picture, Rect.of(tile));
        boolean muchSmaller = picture.width() >= shown.width() * SHRINK_FROM_RATIO
                && picture.height() >= shown.height() * SHRINK_FROM_RATIO;
        return muchSmaller ? shown : whole;
    }

    /** In a tile at the origin. */
    public Projection.Placed placed(Picture picture) {
        return tile != null
                ? projection.place(picture, Rect.of(tile))
                : new Projection.Placed(Rect.of(projection.naturalSize(picture)), Region.WHOLE, projection.crop());
    }
}
