package dev.camwall.protocol.payload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.unit.PayloadFuzz;
import java.util.List;

/** The depacketizers of VP8, VP9, H.263 and MPEG-2. */
public final class OtherVideoFuzz {
    private OtherVideoFuzz() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        for (Codec codec : List.of(Codec.VP8, Codec.VP9, Codec.H263, Codec.MPEG2)) {
            assertThat(PayloadFuzz.pictures(codec, bytes)).noneMatch(String::isEmpty);
        }
    }
}
