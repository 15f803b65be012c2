package dev.camwall.protocol.rtsp;

import static dev.camwall.protocol.rtsp.Conversation.replyTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.testing.Bytes;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramSocket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cameras that play only when they are asked in one way. */
class PickyCamerasTest {
    private static final String WITH_SOUND = "m=audio 0 RTP/AVP 0\r\na=control:sound\r\n" + Conversation.SDP;
    private static final int HANG_UP = 0;

    private final Viewer viewer = new Viewer();
    private ScriptedCamera camera;

    @BeforeEach
    void listen() throws IOException {
        camera = new ScriptedCamera("127.0.0.1");
    }

    @AfterEach
    void close() throws IOException {
        viewer.close();
        camera.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 406, 501, HANG_UP})
    void open_tcpRefusedInAnyWay_playsOverUdp(int status) throws IOException {
        camera.script = request -> !request.startsWith("SETUP")
                ? null
                : request.contains("/TCP")
                        ? refuse(request, status)
                        : replyTo(request, 200, "", "Session: 1", "Transport: RTP/AVP;unicast");
        viewer.open(camera.url(), TransportMode.TCP);

        try (DatagramSocket socket = new DatagramSocket(0, NetUtil.LOCALHOST4)) {
            Viewer.sendSlice(socket, NetUtil.LOCALHOST4, camera.clientPort(), 0, Bytes.SLICE);
        }

        viewer.awaitPictures(Bytes.SLICE);
    }

    @ParameterizedTest
    @CsvSource({"sound, 400", "sound, 0", "no range, 457", "track, 404"})
    void open_playIsRefusedUntilAskedInItsWay_plays(String wanted, int status) {
        camera.sdp = WITH_SOUND;
        camera.script = request -> {
            boolean granted = !request.startsWith("PLAY")
                    || switch (wanted) {
                        case "sound" ->
                            camera.requests
                                    .get(camera.requests.size() - 1)
                                    .matches("(?s)SETUP \\S+/sound .*interleaved=2-3.*");
                        case "no range" -> !request.contains("Range");
                        default -> request.contains("/track1 ");
                    };
            return granted ? null : refuse(request, status);
        };
        viewer.open(camera.url(), TransportMode.TCP);

        viewer.awaitPictures(Bytes.SLICE);
    }

    @Test
    void open_playIsAlwaysRefused_triesEachWayOnceAndGivesTheStatus() {
        camera.script = request -> request.startsWith("PLAY") ? refuse(request, 455) : null;
        viewer.open(camera.url(), TransportMode.TCP);

        assertThat(viewer.awaitFault()).isEqualTo("camera error: PLAY got status 455");
        assertThat(camera.connections).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"OPTIONS", "DESCRIBE"})
    void handshake_sessionOpenedBeforeSetup_isNamedFromThenOn(String opener) {
        try (Conversation early = new Conversation()) {
            early.reply(200, opener.equals("OPTIONS") ? "Session: early;timeout=60" : "Server: x");
            early.send(replyTo(early.last(), 200, Conversation.SDP, "Session: early"));
            early.reply(200, Conversation.TRANSPORT);

            assertThat(early.requests.subList(early.methods().indexOf(opener) + 1, 4))
                    .allMatch(request -> request.contains("Session: early\r\n"));
        }
    }

    @Test
    void open_cameraHangsUpAfterOptions_playsWithoutIt() {
        camera.script = request ->
                request.startsWith("DESCRIBE") && request.contains("CSeq: 2") ? refuse(request, HANG_UP) : null;
        viewer.open(camera.url(), TransportMode.TCP);

        viewer.awaitPictures(Bytes.SLICE);
    }

    @ParameterizedTest
    @CsvSource({"/live, 30000", "/password=x, 5000"})
    void handshake_optionsIsNeverAnswered_isLeftOutUntilThatFailsToo(String path, int millis) {
        LearnedQuirks quirks = new LearnedQuirks();
        for (String first : new String[] {"OPTIONS", "DESCRIBE", "OPTIONS"}) {
            try (Conversation silent = new Conversation("rtsp://camera.test" + path, null, quirks)) {
                silent.waitMillis(first.equals("OPTIONS") ? millis : 30_000);

                assertThat(silent.methods()).containsExactly(first);
                assertThat(silent.heard.causes()).containsExactly(Cause.NO_ANSWER);
            }
        }
    }

    @Test
    void play_grantedAndNothingComes_setsUpAllTracksNextTime() {
        LearnedQuirks quirks = new LearnedQuirks();
        for (String afterSetup : new String[] {"PLAY", "SETUP", "PLAY"}) {
            try (Conversation silent = new Conversation(quirks)) {
                silent.describe(WITH_SOUND);
                silent.reply(200, "Session: 1", Conversation.TRANSPORT);
                assertThat(silent.last()).startsWith(afterSetup);
                silent.reply(200);
                silent.reply(200);
                silent.waitMillis(30_250);
            }
        }
    }

    @Test
    void play_videoOnTheChannelForRtcp_isPlayed() {
        try (Conversation swapped = new Conversation()) {
            swapped.play();
            swapped.send(swapped.packet(1, true, Bytes.SLICE));

            assertThat(swapped.heard.pictures()).containsExactly(Bytes.annexB(Bytes.SLICE));
        }
    }

    @Test
    void play_declaredAsInterleaved_isRefusedOnlyAtAPacketThatIs() {
        try (Conversation declared = new Conversation()) {
            declared.describe(Conversation.SDP + "a=fmtp:96 packetization-mode=2\r\n");
            declared.reply(200, "Session: 1", Conversation.TRANSPORT);
            declared.reply(200);
            declared.picture();
            declared.send(declared.packet(0, true, "59 0001 0004" + Bytes.SLICE));

            assertThat(declared.heard.units).hasSize(1);
            assertThat(declared.heard.faults.get(0).message()).contains("H264 out of decoding order");
        }
    }

    private String refuse(String request, int status) {
        if (status == HANG_UP) {
            try {
                camera.connections.get(camera.connections.size() - 1).close();
            } catch (IOException failed) {
                throw new UncheckedIOException(failed);
            }
        }
        return replyTo(request, status, "");
    }
}
