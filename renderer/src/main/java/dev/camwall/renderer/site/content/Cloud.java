package dev.camwall.renderer.site.content;

import java.nio.ByteBuffer;

/**
 * Points in site coordinates.
 *
 * @param points borrowed from the {@link Model}; each has a position (3 floats) and an sRGB colour with alpha (4 bytes)
 */
public record Cloud(ByteBuffer points) {
    public static final int COLOR_OFFSET = 12;
    public static final int POINT_BYTES = 16;

    public int pointCount() {
        return points.capacity() / POINT_BYTES;
    }
}
