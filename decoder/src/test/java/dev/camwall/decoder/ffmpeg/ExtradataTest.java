package dev.camwall.decoder.ffmpeg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_free;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.junit.jupiter.api.Test;

class ExtradataTest {
    @Test
    void of_givenHeaders_copiesThemOnlyWithinTheLimit() {
        Ffmpeg.load();
        AVCodecParameters parameters = avcodec_parameters_alloc();
        try {
            assertThat(Extradata.of(parameters, 3)).isEmpty();
            Extradata.give(
                    new byte[] {1, 2, 3},
                    (data, size) -> parameters.extradata(data).extradata_size(size));
            assertThat(Extradata.of(parameters, 3)).containsExactly(1, 2, 3);

            // No heap has room for this, so the limit must come before the copy.
            parameters.extradata_size(Integer.MAX_VALUE);
            assertThatExceptionOfType(FaultException.class)
                    .isThrownBy(() -> Extradata.of(parameters, 3))
                    .matches(refused -> refused.fault().cause() == Cause.OVER_LIMIT);
        } finally {
            avcodec_parameters_free(parameters);
        }
    }
}
