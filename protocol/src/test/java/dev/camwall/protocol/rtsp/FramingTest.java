package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.wire.RtspWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FramingTest {
    private final LearnedQuirks quirks = new LearnedQuirks();
    private final Conversation camera = new Conversation(quirks);

    @AfterEach
    @AfterProperty
    void checkForLeaks() {
        camera.close();
    }

    @Property(tries = 100, seed = "4")
    void read_splitAnywhere_givesTheSameUnits(@ForAll long seed) {
        Random random = new Random(seed);
        try (Conversation split = new Conversation()) {
            String idr = "6588" + "240d0a".repeat(300);
            List<byte[]> parts = new ArrayList<>();
            parts.add(ascii("RTSP/1.0 200 OK\r\nCSeq: 1\r\n\r\n"));
            parts.add(ascii(Conversation.replyTo("\r\nCSeq: 2", 200, Conversation.SDP)));
            parts.add(ascii("RTSP/1.0 200 OK\nCSeq: 3\nSession: 1\n\n"));
            parts.add(split.packet(0, false, Bytes.SPS));
            parts.add(split.packet(0, false, Bytes.PPS));
            Bytes.fragments(idr, 200).forEach(piece -> parts.add(split.packet(0, piece.startsWith("7c45"), piece)));
            parts.add(ascii("RTSP/1.0 200 OK\r\nCSeq: 4\r\n\r\n\r\n"));
            parts.add(RtspWriter.frame(9, new byte[0]));
            parts.add(ascii("OPTIONS * RTSP/1.0\r\nCSeq: 70\r\nContent-Length: 2\r\n\r\n$$"));
            parts.add(split.packet(0, true, Bytes.SLICE));
            byte[] wire = Bytes.join(parts);

            int longest = 1 << random.nextInt(12);
            int at = 0;
            while (at < wire.length) {
                int end = Math.min(wire.length, at + 1 + random.nextInt(longest));
                split.send(Arrays.copyOfRange(wire, at, end));
                at = end;
            }

            assertThat(split.heard.pictures())
                    .containsExactly(Bytes.annexB(Bytes.SPS, Bytes.PPS, idr), Bytes.annexB(Bytes.SLICE));
            assertThat(split.last()).isEqualTo("RTSP/1.0 200 OK\r\nCSeq: 70\r\n\r\n");
            assertThat(split.heard.bytes).hasValue(wire.length);
            assertThat(split.heard.tracks).hasSize(1);
        }
    }

    @Test
    void read_largestPacketInTwoReads_isStampedWithItsFirstByte() {
        camera.play();
        String slice = "419a" + "ab".repeat(65_535 - 14);
        byte[] frame = camera.packet(0, true, slice);
        camera.waitMillis(100);
        camera.send(Arrays.copyOf(frame, 1));
        camera.waitMillis(100);
        camera.send(Arrays.copyOfRange(frame, 1, frame.length));
        assertThat(camera.heard.pictures()).containsExactly(Bytes.annexB(slice));
        assertThat(camera.heard.units.get(0).arrivalNanos()).isEqualTo(100_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u009a", "AB\1", "Hello there\r\n", "HTTP/1.1 400 Bad Request\r\n"})
    void read_portDoesNotSpeakRtsp_faultsOnce(String text) {
        camera.send(text);
        camera.send(text);
        assertThat(camera.heard.causes()).containsExactly(Cause.BAD_REPLY);
        assertThat(camera.channel.isOpen()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "x, 65536, header block larger than 64 KiB",
        "A: b|, 257, more than 256 headers",
        "Content-Length: 262145||, 1, body larger than 256 KiB",
        "Content-Length: 99999999999999999999999||, 1, body larger than 256 KiB"
    })
    void read_pastALimit_namesIt(String part, int times, String words) {
        camera.send("RTSP/1.0 200 OK\r\n" + part.replace("|", "\r\n").repeat(times));
        assertThat(camera.heard.causes()).containsExactly(Cause.OVER_LIMIT);
        assertThat(camera.heard.faults.get(0).detail()).contains(words);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(US_ASCII);
    }
}
