package dev.camwall.protocol.mjpeg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.testing.Images;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngParserTest {
    private static final String PNG = Images.png(1);

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 21, 10_000})
    void feed_anyPieces_givesThePictureWithoutWhatFollows(int size) {
        try (Reading reading = new Reading(PngParser::new)) {
            reading.feedInPieces(PNG + "\r\n", () -> size);
            reading.assertPictures(PNG);
            assertThat(reading.heard.tracks).extracting(Track::codec).containsExactly(Codec.PNG);
        }
    }

    @Test
    void end_oneByteShort_dropsThePicture() {
        try (Reading reading = new Reading(PngParser::new)) {
            reading.feed(PNG.substring(0, PNG.length() - 1));
            reading.reader.end();
            reading.assertPictures();
            assertThat(reading.heard.lost).hasValue(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"16, pixels on a side", "33, larger than 16 MiB"})
    void feed_hugeWidthOrChunk_isRefused(int at, String words) {
        try (Reading reading = new Reading(PngParser::new)) {
            assertThatThrownBy(() -> reading.feed(PNG.substring(0, at) + "\377" + PNG.substring(at + 1)))
                    .hasMessageContaining(words);
        }
    }
}
