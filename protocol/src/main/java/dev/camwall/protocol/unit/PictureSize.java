package dev.camwall.protocol.unit;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;

/** A picture as coded, before cropping, which is what a decoder must find memory for. */
public record PictureSize(long width, long height) {
    private static final int MAX_SIDE = 16_384;
    private static final int SIDE_OF_MAX_AREA = 8192;

    public void requireWithinLimit() {
        if (width > MAX_SIDE || height > MAX_SIDE) {
            throw overLimit(MAX_SIDE + " pixels on a side");
        }
        if (width * height > (long) SIDE_OF_MAX_AREA * SIDE_OF_MAX_AREA) {
            throw overLimit(SIDE_OF_MAX_AREA + "x" + SIDE_OF_MAX_AREA + " in area");
        }
    }

    private FaultException overLimit(String limit) {
        return new FaultException(
                Cause.OVER_LIMIT, "a picture of " + width + "x" + height + " is past the limit of " + limit);
    }
}
