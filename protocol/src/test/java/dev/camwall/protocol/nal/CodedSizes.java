package dev.camwall.protocol.nal;

import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.Unpooled;

/** Reads a picture's size for the tests of other packages. */
public final class CodedSizes {
    private CodedSizes() {}

    /** Of a unit in hexadecimal that begins with its SPS. */
    public static PictureSize ofH264(String unit) {
        byte[] bytes = Bytes.hex(unit);
        return new H264Syntax().size(Unpooled.wrappedBuffer(bytes), StartCodes.LONG_BYTES, bytes.length);
    }
}
