package dev.camwall.decoder.demux;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.decoder.SystemFfmpeg;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.Transit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Containers that come in one reply. */
@Tag("slow")
class WebInputTest {
    /** GOPs of five pictures. */
    static final String VIDEO = Viewer.RAMP + " -c:v libx264 -qp 10 -bf 0 -g 5 -sc_threshold 0 ";

    private static final long MILLI = 1_000_000;

    @TempDir
    Path folder;

    private FileServer site;

    @BeforeEach
    void serve() throws IOException {
        site = new FileServer(folder);
    }

    @AfterEach
    void stop() {
        site.close();
    }

    /** The clock stands still, so the whole download takes no time however busy the machine is. */
    private Viewer view(String name) {
        return new Viewer(site.input(name), () -> 0);
    }

    @ParameterizedTest
    @CsvSource({
        "'', a.ts, -f mpegts",
        "'', a.mp4, -movflags frag_keyframe+empty_moov",
        "'', a.mp4, -f mp4",
        "chunked/, a.flv, -f flv",
        "chunked/, a.mkv, -f matroska",
        "chunked/, a.mp4, -movflags faststart",
        "chunked/, a.ts, -f mpegts",
        "chunked/, a.mp4, -movflags frag_keyframe+empty_moov"
    })
    void open_recording_saysSoAndHandsOnNothing(String how, String name, String muxer) throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 3 " + muxer + " " + name);
        try (Viewer viewer = view(how + name)) {
            assertThat(viewer.awaitFault()).isEqualTo(FaultException.recording().fault());
            assertThat(viewer.units).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "-f mpegts, 0, 0",
        "-f flv, 0, 0",
        "-f mp4 -movflags frag_keyframe+empty_moov, 160, 310",
        "-f matroska -live 1, 0, 1150"
    })
    void open_liveContainer_playsAndTellsWhatItsFormatHoldsBack(String muxer, long keyAgeMillis, long inherentMillis)
            throws Exception {
        Process encoder =
                SystemFfmpeg.start(folder, "-re " + VIDEO + "-tune zerolatency -flush_packets 1 " + muxer + " pipe:1");
        site.relay("live", encoder.getInputStream());
        try (Viewer viewer = new Viewer(site.input("moved/live"), NanoClock.SYSTEM)) {
            Viewer.assertRamp(viewer.awaitShown(12));
            Viewer.Unit key = viewer.units.get(5);
            Transit transit = key.transit();
            assertThat(List.of(transit.ageNanos(), transit.inherentNanos()))
                    .containsExactly(keyAgeMillis * MILLI, inherentMillis * MILLI);
            assertThat(transit.receivedNanos()).isLessThan(key.arrivalNanos());
            encoder.destroy();
            assertThat(viewer.awaitFault().cause()).isEqualTo(Cause.DISCONNECTED);
        } finally {
            encoder.destroyForcibly();
        }
    }

    @Test
    void open_somethingElse_givesAPlainFault() throws Exception {
        Files.writeString(folder.resolve("page"), "<html>Please log in</html>");
        Files.writeString(folder.resolve("huge"), "#EXTM3U\n" + "#\n".repeat(3 << 20));
        SystemFfmpeg.run(folder, "-f lavfi -i testsrc2 -t 1 -qp 0 -preset ultrafast index-last.mp4");
        Map.of(
                        "missing", Cause.NO_SUCH_STREAM,
                        "page", Cause.UNSUPPORTED_CODEC,
                        "huge", Cause.OVER_LIMIT,
                        "index-last.mp4", Cause.NOT_LIVE)
                .forEach((name, cause) -> {
                    try (Viewer viewer = view(name)) {
                        assertThat(viewer.awaitFault().cause())
                                .as(name + viewer.faults)
                                .isEqualTo(cause);
                    }
                });
    }
}
