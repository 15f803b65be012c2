package dev.camwall.embed;

import dev.camwall.decoder.raw.PushedSource;
import dev.camwall.embed.CamwallException.Reason;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.RawLayout;
import java.nio.ByteBuffer;

/**
 * Takes a program's own uncompressed frames, such as a capture card's.
 *
 * <p>A push copies the frame, so the buffer is the caller's again when it returns. It never waits for the wall: a frame
 * that has not been drawn yet gives way to a newer one. Format and size may change from one frame to the next.
 *
 * <p>When frames stop, the camera turns {@linkplain Camera.State#STALE stale} and then {@linkplain
 * Camera.State#OFFLINE offline}, as any other would. The next frame makes it live again.
 */
public final class FrameSource {
    /**
     * How a frame's pixels lie. Planes follow each other with no gap, and words of 16 bits are little-endian. The
     * source's {@code color} setting gives the matrix and range of YUV, which otherwise are those usual for its size.
     */
    public enum Format {
        /** A plane of luma, then one of U and V in turns at half the width and height. */
        NV12,
        /** A plane of luma, then one of U and one of V, each at half the width and height. */
        I420,
        /** Like {@link #I420}, with V before U. */
        YV12,
        /** The bytes Y, U, Y and V for each two pixels. */
        YUY2,
        /** The bytes U, Y, V and Y for each two pixels. */
        UYVY,
        /** Like {@link #NV12}, with 10 bits at the top of each word. */
        P010,
        /** The bytes R, G and B. */
        RGB24,
        /** The bytes B, G, R and one that is not used. */
        RGB32,
        /** A word with red in its top 5 bits, then 6 of green and 5 of blue. */
        RGB565,
        /** A word with one bit that is not used, then 5 each of red, green and blue. */
        RGB555
    }

    private static final int LONGEST_SIDE = 8192;
    private static final int LONGEST_STRIDE = 4 * LONGEST_SIDE;

    private final Camera camera;
    private final PushedSource source;

    FrameSource(Camera camera, PushedSource source) {
        this.camera = camera;
        this.source = source;
    }

    /** {@return the camera that shows these frames} */
    public Camera camera() {
        return camera;
    }

    /**
     * Shows a frame whose rows have no padding, as {@link #push(Format, int, int, int, ByteBuffer)} does.
     *
     * @param format of the pixels
     * @param width from 1 to 8192
     * @param height likewise
     * @param pixels from the position on
     * @return false if the camera has been removed, or the wall has closed
     */
    public boolean push(Format format, int width, int height, ByteBuffer pixels) {
        return push(format, width, height, 0, pixels);
    }

    /**
     * Shows a frame, which counts as taken now.
     *
     * @param format of the pixels
     * @param width from 1 to 8192
     * @param height likewise
     * @param strideBytes from one row of the first plane to the next, or 0 for no padding. The chroma planes of {@link
     *     Format#I420} and {@link Format#YV12} have half of it, and other planes the same.
     * @param pixels top row first, from the position on. It may be direct or not, and its position does not move.
     * @return false if the camera has been removed, or the wall has closed
     * @throws CamwallException if a size is out of range, or the buffer is too short
     */
    public boolean push(Format format, int width, int height, int strideBytes, ByteBuffer pixels) {
        RawLayout layout = new RawLayout(pixelFormatOf(format), width, height, strideBytes);
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            throw invalid("each side must be from 1 to " + LONGEST_SIDE);
        }
        int rowBytes = layout.format().rowBytes(0, width);
        if (strideBytes != 0 && (strideBytes < rowBytes || strideBytes > LONGEST_STRIDE)) {
            throw invalid("the stride must be 0, or from " + rowBytes + " to " + LONGEST_STRIDE);
        }
        if (pixels.remaining() < layout.frameBytes()) {
            throw invalid(
                    layout + " needs " + layout.frameBytes() + " bytes, and the buffer has " + pixels.remaining());
        }
        return source.push(layout, pixels);
    }

    private static PixelFormat pixelFormatOf(Format format) {
        return switch (format) {
            case NV12 -> PixelFormat.NV12;
            case I420 -> PixelFormat.I420;
            case YV12 -> PixelFormat.YV12;
            case YUY2 -> PixelFormat.YUY2;
            case UYVY -> PixelFormat.UYVY;
            case P010 -> PixelFormat.P010;
            case RGB24 -> PixelFormat.RGB24;
            case RGB32 -> PixelFormat.RGB32;
            case RGB565 -> PixelFormat.RGB565;
            case RGB555 -> PixelFormat.RGB555;
        };
    }

    private static CamwallException invalid(String why) {
        return new CamwallException(Reason.INVALID, why, null);
    }
}
