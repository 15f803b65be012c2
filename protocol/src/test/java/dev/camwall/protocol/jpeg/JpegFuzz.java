package dev.camwall.protocol.jpeg;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.unit.PayloadFuzz;

final class JpegFuzz {
    @FuzzTest
    void receive_anyPackets_givesOnlyFilesOrTypedFaultsWithNoLeak(FuzzedDataProvider input) {
        byte[] bytes = input.consumeRemainingAsBytes();
        assertThat(PayloadFuzz.pictures(Codec.MJPEG, bytes, Cause.OVER_LIMIT, Cause.UNSUPPORTED_CODEC, Cause.BAD_REPLY))
                .allMatch(picture -> picture.startsWith("ffd8") && picture.endsWith("ffd9"));
    }
}
