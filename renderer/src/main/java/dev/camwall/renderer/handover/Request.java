package dev.camwall.renderer.handover;

import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;

/** What a tile asks of its feed. */
public record Request(Size tile, RenderPath path, boolean takesCudaFrames) {
    /** From this ratio on, shrinking on the worker costs less than uploading the whole picture. */
    private static final int SHRINK_FROM_RATIO = 2;

    PixelFormat format() {
        return path == RenderPath.SHADER ? PixelFormat.NV12 : PixelFormat.RGB32;
    }

    Size sizeFor(Picture picture) {
        Size shown = Rect.of(tile).contain(picture.aspect()).size();
        boolean muchSmaller = picture.width() >= shown.width() * SHRINK_FROM_RATIO
                && picture.height() >= shown.height() * SHRINK_FROM_RATIO;
        return path == RenderPath.SOFTWARE || muchSmaller ? shown : new Size(picture.width(), picture.height());
    }
}
