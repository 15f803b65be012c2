package dev.camwall.media.picture;

import dev.camwall.media.base.Shared;
import java.nio.ByteBuffer;

/** A picture as the renderer drew it: the bytes R, G and B of each pixel, top row first, with no padding. */
public final class Still extends Shared {
    public static final int PIXEL_BYTES = 3;

    private final int width;
    private final int height;
    private final ByteBuffer rgb;
    private final Runnable releaseRgb;

    /** Takes ownership of the direct buffer. */
    public Still(int width, int height, ByteBuffer rgb, Runnable releaseRgb) {
        this.width = width;
        this.height = height;
        this.rgb = rgb;
        this.releaseRgb = releaseRgb;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Valid until closed. */
    public ByteBuffer rgb() {
        return rgb;
    }

    @Override
    protected void release() {
        releaseRgb.run();
    }
}
