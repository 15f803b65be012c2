package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.nal.CodedSizes;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.unit.PictureSize;
import dev.camwall.protocol.wire.HeaderParameters;
import dev.camwall.protocol.wire.RtspWriter;
import dev.camwall.protocol.wire.TransportHeader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Replies recorded from real cameras, from the optional test data. Their addresses are compared and never dialled. */
class RecordedRepliesTest {
    private static final String DATA = "CAMWALL_TEST_DATA";
    private static final Path FOLDER =
            Path.of(System.getProperty(DATA, System.getenv().getOrDefault(DATA, "../../shared")), "camera-responses");

    @TestFactory
    Stream<DynamicTest> read_recordedReply_agreesWithTheIndex() throws IOException {
        if (!Files.isDirectory(FOLDER)) {
            // An aborted factory would not count as skipped.
            return Stream.of(dynamicTest("recorded replies", () -> abort("no recorded replies; set " + DATA)));
        }
        List<String> lines = Files.readAllLines(FOLDER.resolve("index.tsv"));
        String[] names = lines.get(0).split("\t");
        return lines.stream().skip(1).map(line -> {
            Map<String, String> row = new HashMap<>();
            String[] values = line.split("\t");
            for (int i = 0; i < values.length; i++) {
                row.put(names[i], values[i]);
            }
            return dynamicTest(row.get("file"), () -> check(row));
        });
    }

    private static void check(Map<String, String> row) throws IOException {
        String text = Files.readString(FOLDER.resolve(row.get("file")), ISO_8859_1);
        String url = row.get("request_url");
        try (Conversation camera =
                url.equals("-") ? new Conversation() : new Conversation(url, null, new LearnedQuirks())) {
            switch (row.get("kind")) {
                case "sdp" -> {
                    camera.describe(text);
                    checkVideo(camera, row);
                }
                case "describe" -> {
                    camera.reply(200);
                    replay(camera, text);
                    checkVideo(camera, row);
                }
                case "setup" -> checkSetup(camera, text, row.get("other_facts_asserted_upstream"));
                case "play" -> {
                    camera.setUp();
                    replay(camera, text);
                    assertThat(camera.heard.tracks).hasSize(1);
                }
                case "401" -> {
                    replay(camera, text);
                    assertThat(camera.last()).contains("Authorization: Digest");
                }
                case "teardown" -> {
                    camera.play();
                    camera.leave();
                    replay(camera, text);
                    assertThat(camera.channel.isOpen()).isFalse();
                }
                default -> {
                    replay(camera, text);
                    assertThat(camera.last()).startsWith("DESCRIBE");
                }
            }
        }
    }

    private static void checkVideo(Conversation camera, Map<String, String> row) {
        assertThat(camera.last()).startsWith("SETUP " + row.get("control_url") + " RTSP/1.0");
        camera.reply(200, "Session: 1", Conversation.TRANSPORT);
        if (row.get("codec").equals("JPEG")) {
            camera.send(RtspWriter.frame(
                    0, Bytes.rtp(1, Integer.parseInt(row.get("payload_type")), 0, 0, true, "00000000 01320202 aa")));
            assertThat(camera.heard.tracks)
                    .containsExactly(new Track(Codec.MJPEG, Integer.parseInt(row.get("clock_rate"))));
            assertThat(camera.heard.units).hasSize(1);
            return;
        }
        Codec codec = Codec.valueOf(row.get("codec"));
        String idr = codec == Codec.H264 ? Bytes.IDR : "2601af11";
        camera.send(RtspWriter.frame(0, Bytes.rtp(1, Integer.parseInt(row.get("payload_type")), 0, 0, true, idr)));
        assertThat(camera.heard.tracks).containsExactly(new Track(codec, Integer.parseInt(row.get("clock_rate"))));
        assertThat(camera.heard.pictures()).singleElement().asString().endsWith(idr);
        // Where the index has a size, it came from the sets in the SDP.
        if (!row.get("size").equals("-")) {
            int[] blocks = Stream.of(row.get("size").split("x"))
                    .mapToInt(side -> (Integer.parseInt(side) + 15) / 16)
                    .toArray();
            assertThat(CodedSizes.ofH264(camera.heard.pictures().get(0)))
                    .isEqualTo(new PictureSize(16L * blocks[0], 16L * blocks[1]));
        }
    }

    private static void checkSetup(Conversation camera, String text, String facts) {
        camera.describe(Conversation.SDP);
        replay(camera, text);
        Map<String, String> expected = HeaderParameters.parse(facts);
        if (!text.contains("interleaved")) {
            TransportHeader granted = TransportHeader.parse(
                    text.replaceFirst("(?is).*Transport:([^\r\n]*).*", "$1"), TransportHeader.Kind.INTERLEAVED);
            assertThat(granted.kind()).isEqualTo(TransportHeader.Kind.UNICAST);
            assertThat(text).contains("server_port=" + granted.ports().rtp() + "-");
            if (expected.containsKey("server_port")) {
                assertThat(granted.ports().rtp()).hasToString(expected.get("server_port"));
            }
            return;
        }
        assertThat(camera.last()).startsWith("PLAY").contains("Session: " + expected.get("session") + "\r\n");
        int source = Integer.parseUnsignedInt(expected.get("ssrc").replace("none", "1"), 16);
        int channel = Integer.parseInt(expected.get("channel"));
        camera.send(RtspWriter.frame(channel, Bytes.rtp(source, 96, 0, 0, true, Bytes.SLICE)));
        assertThat(camera.heard.units).hasSize(1);
    }

    private static void replay(Conversation camera, String reply) {
        camera.send(reply.replaceFirst("(?i)(cseq: *)\\d+", "$1" + camera.requests.size()));
    }
}
