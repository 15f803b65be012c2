package dev.camwall.renderer.handover;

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
 */
public record Request(@Nullable Size tile, Projection projection, RenderPath path, boolean takesCudaFrames) {
    /** From this ratio on, shrinking on the worker costs less than uploading the whole picture. */
    private static final int SHRINK_FROM_RATIO = 2;

    PixelFormat format() {
        return path == RenderPath.SHADER ? PixelFormat.NV12 : PixelFormat.RGB32;
    }

    /** The shader picks its part out of the whole. Without it the worker does, so that the rest costs nothing. */
    Region regionFor(Picture picture) {
        return path == RenderPath.SHADER
                ? Region.WHOLE
                : projection.place(picture, bounds(picture)).source();
    }

    Size sizeFor(Picture picture) {
        if (path == RenderPath.SOFTWARE) {
            return projection.turned(
                    projection.place(picture, bounds(picture)).area().size());
        }
        Size shown = projection.magnified(picture, bounds(picture));
        boolean muchSmaller = picture.width() >= shown.width() * SHRINK_FROM_RATIO
                && picture.height() >= shown.height() * SHRINK_FROM_RATIO;
        return muchSmaller ? shown : new Size(picture.width(), picture.height());
    }

    private Rect bounds(Picture picture) {
        return Rect.of(tile != null ? tile : projection.naturalSize(picture));
    }
}
