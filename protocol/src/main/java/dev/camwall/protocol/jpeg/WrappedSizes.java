package dev.camwall.protocol.jpeg;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.unit.PictureSize;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** RFC 2435 gives each side one byte, in blocks of 8 pixels. Past 2040 pixels, cameras send 0 or let it wrap. */
final class WrappedSizes {
    /** Sensor sizes whose wrapped forms are not themselves sizes that cameras use. */
    private static final List<PictureSize> KNOWN = List.of(
            new PictureSize(2048, 1152),
            new PictureSize(2048, 1536),
            new PictureSize(2304, 1296),
            new PictureSize(2560, 1440),
            new PictureSize(2560, 1600),
            new PictureSize(2560, 1920),
            new PictureSize(2592, 1520),
            new PictureSize(2592, 1944),
            new PictureSize(2688, 1512),
            new PictureSize(2688, 1520),
            new PictureSize(2880, 1620),
            new PictureSize(3072, 1728),
            new PictureSize(3072, 2048),
            new PictureSize(3200, 1800),
            new PictureSize(3264, 2448),
            new PictureSize(3840, 2160),
            new PictureSize(4000, 3000),
            new PictureSize(4096, 2160));

    private WrappedSizes() {}

    /** An announced size that the packet contradicts is out of date. */
    static PictureSize resolve(int widthByte, int heightByte, @Nullable PictureSize announced) {
        if (announced != null
                && (widthByte == 0 || wrapsTo(announced.width(), widthByte))
                && (heightByte == 0 || wrapsTo(announced.height(), heightByte))) {
            return announced;
        }
        for (PictureSize known : KNOWN) {
            if (wrapsTo(known.width(), widthByte) && wrapsTo(known.height(), heightByte)) {
                return known;
            }
        }
        if (widthByte == 0 || heightByte == 0) {
            throw new FaultException(
                    Cause.BAD_REPLY,
                    "the camera does not give the size of its JPEG pictures; set at most 2040 pixels on a side");
        }
        return new PictureSize(8L * widthByte, 8L * heightByte);
    }

    /** Cameras round either way. */
    private static boolean wrapsTo(long pixels, int sizeByte) {
        return pixels / 8 % 256 == sizeByte || (pixels + 7) / 8 % 256 == sizeByte;
    }
}
