package dev.camwall.protocol.jpeg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.MediaTools;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.HexFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OnvifExtensionTest {
    private static final String LARGE_FRAME = "ffc00011 08 0b40 1400 03 012200 021101 031101";

    private final Receiving in = new Receiving(Codec.MJPEG);

    @AfterEach
    void checkForLeaks() {
        in.close();
    }

    /** Fill bytes go first, since none may follow a scan header. */
    private static String extension(String profile, String segments) {
        int bytes = Bytes.hex(segments).length;
        return profile + "%04x".formatted((bytes + 3) / 4) + "ff".repeat(-bytes & 3) + segments;
    }

    private void send(int time, boolean marker, String extension, String payload) {
        byte[] packet = Bytes.rtp(Bytes.SOURCE, 96, in.sequence++, time, marker, extension + payload);
        packet[0] = (byte) 0x90;
        in.raw(packet);
    }

    @Test
    void size_inTheExtensionAloneOrAfterReplayTimes_winsAndServesLaterPictures() {
        send(0, true, extension("ffd8", LARGE_FRAME), "00000000 01320000 aa");
        in.marked(1, "00000000 01320000 aa");
        in.marked(2, "00000000 01328068 aa");
        in.marked(3, "00000000 0132503c aa");
        send(4, true, extension("abac", "00".repeat(12) + extension("ffd8", LARGE_FRAME)), "00000000 0132503c aa");

        assertThat(in.heard.pictures())
                .extracting(file -> JpegFile.of(file).size())
                .containsExactly("5120x2880", "5120x2880", "5120x2880", "640x480", "5120x2880");
    }

    @Test
    void size_inAnotherKindOfExtension_isIgnored() {
        send(0, true, extension("bede", extension("ffd8", LARGE_FRAME)), "00000000 0132503c aa");

        assertThat(JpegFile.of(in.heard.pictures().get(0)).size()).isEqualTo("640x480");
    }

    @Test
    void receive_greyPictureWithAllInTheExtensionOnce_decodesAgainWithQZero() throws IOException {
        JpegFile sent = JpegFile.encode(43, 29, 60, BufferedImage.TYPE_BYTE_GRAY);
        String payload = "00000000 01000000" + sent.scan();
        send(
                0,
                true,
                extension("ffd8", sent.segments().get("db") + sent.segments().get("c0")),
                payload);
        send(1, true, extension("ffd8", ""), payload);

        sent.assertShownBy(in.heard.pictures(), 2);
    }

    @Test
    void receive_ownHuffmanTablesOverSeveralPackets_decodesAndKeepsThem() throws Exception {
        JpegFile sent =
                JpegFile.of(HexFormat.of().formatHex(MediaTools.encode("64x48", 1, "-huffman optimal -f mjpeg")));
        String headers =
                sent.file().substring(4, sent.file().length() - 4 - sent.scan().length());
        String padded = extension("", headers).substring(4);
        send(0, false, extension("ffd8", padded.substring(0, 80)), "00000000 01ff0806 00000040" + "01".repeat(64));
        send(0, false, extension("ffff", padded.substring(80, 160)), "");
        send(
                0,
                true,
                extension("ffff", padded.substring(160)),
                "00000000 01ff0806 00000040" + "01".repeat(64) + sent.scan());
        send(1, true, extension("ffd8", ""), "00000000 01000000" + sent.scan());

        sent.assertShownBy(in.heard.pictures(), 2);
    }

    @Test
    void restartInterval_inTheExtension_winsForThatPictureOnly() {
        send(0, true, extension("ffd8", "ffdd00040009"), "00000000 41320604 0003ffff aa");
        send(1, true, extension("ffd8", ""), "00000000 41320604 0003ffff aa");

        assertThat(in.heard.pictures())
                .extracting(file -> JpegFile.of(file).segments().get("dd"))
                .containsExactly("ffdd00040009", "ffdd00040003");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void receive_packetOfHeadersLost_dropsThePicture(boolean secondIsExtended) {
        for (int time = 0; time < 3; time++) {
            if (time == 1) {
                in.sequence++;
            } else {
                send(time, false, extension("ffd8", LARGE_FRAME), "00000000 01320604");
            }
            send(time, true, extension(secondIsExtended ? "ffff" : "bede", ""), "00000000 01320604 aa");
        }

        assertThat(in.heard.units)
                .extracting(Unit::timestamp, Unit::afterLoss)
                .containsExactly(tuple(0L, false), tuple(2L, true));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ffdb0043 00 0101", "ffdb0005 00 0101", "ffc40005 00 0101"})
    void receive_tableCutShort_dropsThePicture(String segments) {
        send(0, true, extension("ffd8", segments), "00000000 01320604 aa");

        assertThat(in.heard.units).isEmpty();
    }
}
