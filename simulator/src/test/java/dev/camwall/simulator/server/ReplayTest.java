package dev.camwall.simulator.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Frames are counted from the recording's first, which is a key frame. Frames 120 to 199 are missing. */
@Timeout(60)
class ReplayTest {
    private static final Duration AHEAD = Duration.ofSeconds(3637);
    private static final int C = 0x80;
    private static final int E = 0x40;
    private static final int D = 0x20;
    private static final int T = 0x10;
    private static final String UNPACED = "Require: onvif-replay\r\nRate-Control: no\r\n";

    private record Sent(int frame, int flags, int ticks, int sequence) {}

    private static Rig rig;
    private Recorder recorder;
    private Recording recording;
    private Instant start;

    @BeforeAll
    static void open() throws IOException {
        rig = new Rig(Rig.COUNTER);
    }

    @AfterAll
    static void close() throws IOException {
        rig.close();
    }

    @BeforeEach
    void record() {
        recorder = new Recorder(1, () -> AHEAD);
        recording = rig.camera.recordOn(recorder, Duration.ofHours(5));
        start = recording.stretches().get(0).from();
        recording.erase(start.plusMillis(120 * 40), start.plusMillis(160 * 40));
    }

    @Test
    void play_acrossAGap_startsAtTheKeyFrameBeforeAndFlagsBothSides() throws IOException {
        List<Sent> sent = untilTerminal(play(range(60, 210) + UNPACED));

        assertThat(sent).map(Sent::frame).isEqualTo(frames(50, 119, 200, 210));
        assertThat(flagged(sent, C)).containsExactly(50, 100, 200);
        assertThat(flagged(sent, E)).containsExactly(119);
        assertThat(flagged(sent, D)).containsExactly(50, 200);
        assertThat(sent).allMatch(each -> each.ticks() - sent.get(0).ticks() == (each.frame() - 50) * Rig.FRAME_TICKS);
        assertThat(sent).allMatch(each -> each.sequence() == 7);
    }

    @Test
    void play_inReverse_sendsTheGopsBackwardsAndEachForwards() throws IOException {
        List<Sent> sent = untilTerminal(play(range(210, 60) + UNPACED + "Scale: -1.0\r\n"));

        assertThat(sent).map(Sent::frame).isEqualTo(frames(200, 210, 100, 119, 50, 99));
        assertThat(flagged(sent, D)).containsExactly(200, 100, 50);
        assertThat(flagged(sent, E)).containsExactly(210);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 310, intra, 1, 0 50 100 200 250 300",
        "0, 310, intra/4000, 1, 0 100 200 300",
        "130, 260, intra, 1, 200 250",
        "-9000, 60, intra, 1, 0 50",
        "170, -9000, intra, -1, 100 50 0"
    })
    void play_intra_sendsOnlyKeyFrames(int from, int to, String frames, int scale, String expected) throws IOException {
        List<Sent> sent =
                untilTerminal(play(range(from, to) + UNPACED + "Frames: " + frames + "\r\nScale: " + scale + "\r\n"));

        assertThat(sent).map(each -> String.valueOf(each.frame())).containsExactly(expected.split(" "));
    }

    @Test
    void play_withRateControl_timesTheFramesByTheScaleAndClosesTheGap() throws IOException {
        List<Sent> sent = untilTerminal(play(range(100, 205) + "Scale: 8\r\n"));

        assertThat(sent).hasSize(26);
        assertThat(sent.get(25).ticks() - sent.get(0).ticks()).isEqualTo(25 * Rig.FRAME_TICKS / 8);
    }

    @Test
    void play_whilePlaying_seeksOnlyIfImmediate() throws IOException {
        Viewer viewer = play(range(0, 1) + UNPACED);
        untilTerminal(viewer);

        assertThat(viewer.ask("PLAY", range(300, 301) + UNPACED)).startsWith("RTSP/1.0 455");
        assertThat(viewer.ask("PLAY", range(300, 301) + UNPACED + "Immediate: yes\r\n"))
                .startsWith("RTSP/1.0 200");
        assertThat(untilTerminal(viewer)).map(Sent::frame).containsExactly(300, 301);
    }

    @ParameterizedTest
    @CsvSource({
        "Range: clock=2026-03-01T11:49:00Z-, 457",
        "Range: clock=20260301T114900-, 457",
        "Range: clock=20260301T114900Z-20260301T114800Z, 457",
        "Scale: 4, 400",
        "Frames: all/100, 400"
    })
    void play_againstTheSpecification_isRefused(String header, int status) throws IOException {
        assertThat(rig.connect(recording.url()).play(UNPACED + header + "\r\n")).startsWith("RTSP/1.0 " + status);
    }

    @Test
    void setUp_whileTheRecorderIsFull_isRefusedUntilATeardown() throws IOException {
        Viewer first = play(range(0, 1) + UNPACED);
        Viewer second = rig.connect(recording.url());

        assertThat(second.ask("SETUP", "Transport: RTP/AVP/TCP\r\n")).startsWith("RTSP/1.0 453");
        first.ask("TEARDOWN", "");
        assertThat(second.play(range(0, 1) + UNPACED)).startsWith("RTSP/1.0 200");
        assertThat(List.of(recorder.sessions(), recorder.mostSessions(), recorder.refusedSessions()))
                .containsExactly(1, 1, 1);
    }

    @Test
    void stretches_ofACameraThatHasStalled_noLongerGrow() {
        assertThat(recording.stretches()).map(Recording.Stretch::growing).containsExactly(false, true);

        rig.camera.inject(Fault.STALL);
        List<Recording.Stretch> stalled = recording.stretches();
        rig.camera.inject(Fault.NONE);

        assertThat(stalled).map(Recording.Stretch::growing).containsExactly(false, false);
    }

    private Viewer play(String headers) throws IOException {
        Viewer viewer = rig.connect(recording.url());
        assertThat(viewer.play(headers)).startsWith("RTSP/1.0 200");
        return viewer;
    }

    private String range(int from, int to) {
        DateTimeFormatter clock =
                DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss.SSS'Z'").withZone(ZoneOffset.UTC);
        Instant zero = start.plus(AHEAD);
        return "Range: clock=" + clock.format(zero.plusMillis(from * 40L)) + "-"
                + clock.format(zero.plusMillis(to * 40L)) + "\r\n";
    }

    private List<Sent> untilTerminal(Viewer viewer) throws IOException {
        List<Sent> sent = new ArrayList<>();
        while (flagged(sent, T).isEmpty()) {
            ByteBuffer packet = Rig.rtp(viewer);
            assertThat(packet.get(0)).isEqualTo((byte) 0x90);
            assertThat(packet.getInt(12)).isEqualTo(0xabac0003);
            double seconds = Integer.toUnsignedLong(packet.getInt(16))
                    - 2_208_988_800L
                    + Integer.toUnsignedLong(packet.getInt(20)) / 0x1p32;
            int frame = (int) Math.round((seconds * 1000 - start.plus(AHEAD).toEpochMilli()) / 40);
            sent.add(new Sent(frame, packet.get(24) & 0xff, packet.getInt(4), packet.get(25)));
            while (packet.get(1) >= 0) {
                packet = Rig.rtp(viewer);
                assertThat(packet.get(0)).isEqualTo((byte) 0x80);
            }
        }
        return sent;
    }

    private static List<Integer> flagged(List<Sent> sent, int flag) {
        return sent.stream()
                .filter(each -> (each.flags() & flag) != 0)
                .map(Sent::frame)
                .toList();
    }

    /** Pairs of a first and a last frame. */
    private static List<Integer> frames(int... bounds) {
        return IntStream.range(0, bounds.length / 2)
                .flatMap(pair -> IntStream.rangeClosed(bounds[2 * pair], bounds[2 * pair + 1]))
                .boxed()
                .toList();
    }
}
