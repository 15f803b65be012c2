package dev.camwall.protocol.jpeg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.unit.PayloadFuzz;

public final class JpegFuzz {
    private JpegFuzz() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        assertThat(PayloadFuzz.pictures(Codec.MJPEG, bytes, Cause.OVER_LIMIT, Cause.UNSUPPORTED_CODEC, Cause.BAD_REPLY))
                .allMatch(picture -> picture.startsWith("ffd8") && picture.endsWith("ffd9"));
    }
}
