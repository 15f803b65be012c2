package dev.camwall.protocol.mjpeg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.testing.Images;
import dev.camwall.protocol.testing.RecordingListener;
import java.util.List;

/** The body of a reply. One that begins like a PNG is read as one. */
public final class BodyFuzz {
    private BodyFuzz() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        String body = new String(bytes, ISO_8859_1);
        List<String> pictures = read(body, Integer.MAX_VALUE / 2);

        assertThat(read(body, 1 + body.length() % 7)).isEqualTo(pictures);
        assertThat(pictures).allMatch(Images.hex(body)::contains);
        assertThat(pictures)
                .allMatch(hex -> hex.startsWith("8950") || (hex.startsWith("ffd8") && hex.endsWith("ffd9")));
    }

    private static List<String> read(String body, int pieceBytes) {
        try (Reading reading = body.startsWith("\211PNG") ? new Reading(PngParser::new) : new Reading()) {
            try {
                reading.feedInPieces(body, () -> pieceBytes);
                reading.reader.end();
            } catch (FaultException refusal) {
                assertThat(refusal.fault().cause()).isIn(Cause.OVER_LIMIT, Cause.BAD_REPLY);
            }
            assertThat(reading.heard.units)
                    .extracting(RecordingListener.Unit::timestamp)
                    .isSorted()
                    .doesNotHaveDuplicates();
            return reading.heard.pictures();
        }
    }
}
