package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.wire.RtspWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StrayBytesTest {
    private static final List<String> LOOKALIKES = List.of(
            "$",
            "$\0",
            "$\0\377\377",
            "$\1\0\5",
            "$\0\5\334\200\140\0\7\0\0\0\0\1\2\3\4",
            "$\0\5\334\200\140\0\0\0\0\0\0\0\0\022\064",
            "\r\n",
            "RTSP/1.0",
            "RTSP/1.0 200 OK\r\n",
            "RTSP/1.0 200 OK\r\nContent-Length: 50000\r\n\r\n",
            "RTSP/1.0 200 OK\r\nContent-Length: 99999999\r\n\r\n",
            "HTTP/1.1 400 Bad Request\r\n\r\n",
            "OPTIONS * RTSP/1.0\r\n");

    private static byte[] junk(Random random) {
        List<byte[]> parts = new ArrayList<>();
        for (int count = random.nextInt(5); count >= 0; count--) {
            byte[] noise = new byte[random.nextInt(1 << random.nextInt(8))];
            random.nextBytes(noise);
            parts.add(
                    random.nextBoolean()
                            ? noise
                            : LOOKALIKES.get(random.nextInt(LOOKALIKES.size())).getBytes(ISO_8859_1));
        }
        return Bytes.join(parts);
    }

    @Property(tries = 400, seed = "18")
    void read_anyJunkBetweenFramesSplitAnywhere_losesNoPicture(@ForAll long seed) {
        Random random = new Random(seed);
        try (Conversation camera = new Conversation()) {
            List<byte[]> junk = Stream.generate(() -> junk(random)).limit(8).toList();
            StrayBytesFuzz.playAround(camera, junk, 1 + random.nextInt(1 << random.nextInt(12)));
            assertThat(camera.heard.stray).hasValueLessThanOrEqualTo(Bytes.join(junk).length);
        }
    }

    @Property(tries = 100, seed = "18")
    void read_falseFrameBeforeEachReplySplitAnywhere_plays(@ForAll long seed) {
        Random random = new Random(seed);
        try (Conversation camera = new Conversation()) {
            for (String body : List.of("", Conversation.SDP, "")) {
                String wire = LOOKALIKES.get(random.nextInt(6))
                        + Conversation.replyTo(camera.last(), 200, body, "Session: 1", Conversation.TRANSPORT);
                int step = 1 + random.nextInt(1 << random.nextInt(9));
                for (int at = 0; at < wire.length(); at += step) {
                    camera.send(wire.substring(at, Math.min(wire.length(), at + step)));
                }
            }
            assertThat(camera.methods()).containsExactly("OPTIONS", "DESCRIBE", "SETUP", "PLAY");
            camera.reply(200);
            camera.picture();
            assertThat(camera.heard.pictures()).hasSize(1);
        }
    }

    @Test
    void read_junk_isCountedAndSoundFramesAreNot() {
        try (Conversation camera = new Conversation()) {
            byte[] foreign = RtspWriter.frame(9, Bytes.hex("0102"));
            StrayBytesFuzz.playAround(camera, List.of(foreign, Bytes.hex("0d0a"), Bytes.hex("ff".repeat(40))), 7);
            assertThat(camera.heard.stray).hasValue(40);
        }
    }

    @Test
    void read_packetBrokenOffAndSentAgain_isTakenWholeOnceTheCameraIsKnownForIt() {
        try (Conversation camera = new Conversation()) {
            StrayBytesFuzz.playAround(camera, List.of(Bytes.hex("ff")), 100);
            String slice = "419a" + "ab".repeat(100);
            byte[] frame = camera.packet(0, true, slice);
            camera.send(Arrays.copyOf(frame, 50));
            camera.send(frame);
            assertThat(camera.heard.pictures()).hasSize(3).endsWith(Bytes.annexB(slice));
        }
    }

    @Test
    void read_junkAndThenAnotherSsrc_followsIt() {
        try (Conversation camera = new Conversation()) {
            camera.play();
            camera.picture();
            camera.waitMillis(1500);
            camera.send("\377junk");
            camera.send(RtspWriter.frame(0, Bytes.rtp(77, 96, 500, 9000, true, Bytes.IDR)));
            camera.send(RtspWriter.frame(0, Bytes.rtp(77, 96, 501, 12_000, true, "419acc")));
            assertThat(camera.heard.pictures()).endsWith(Bytes.annexB("419acc"));
        }
    }
}
