package dev.camwall.decoder.demux;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.decoder.SystemFfmpeg;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class WebInputTest {
    /** Segments of five pictures. */
    private static final String VIDEO = Viewer.RAMP + " -c:v libx264 -qp 10 -bf 0 -g 5 -sc_threshold 0 ";

    private static final String HLS = " -hls_time 0.2 -hls_list_size 0 ";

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

    private Viewer view(String name) {
        return new Viewer(site.input(name), NanoClock.SYSTEM);
    }

    private void publish(String... lines) throws IOException {
        Files.writeString(
                folder.resolve("next"), "#EXTM3U\n#EXT-X-TARGETDURATION:1\n" + String.join("\n", lines) + "\n");
        Files.move(folder.resolve("next"), folder.resolve("live.m3u8"), StandardCopyOption.ATOMIC_MOVE);
    }

    private static String segment(String address) {
        return "#EXTINF:0.2,\n" + address;
    }

    @ParameterizedTest
    @CsvSource({
        "a.m3u8, " + HLS,
        "a.m3u8, " + HLS + "-hls_segment_type fmp4",
        "a.m3u8, " + HLS + "-hls_flags single_file",
        "a.m3u8, " + HLS + "-hls_key_info_file key.txt",
        "a.flv, -f flv",
        "a.ts, -f mpegts",
        "a.mkv, -f matroska",
        "a.mp4, -movflags faststart",
        "a.mp4, -movflags frag_keyframe+empty_moov"
    })
    void open_finiteStreamBehindARedirect_playsAllOfItAndEnds(String name, String muxer) throws Exception {
        Files.writeString(folder.resolve("key.bin"), "sixteen bytes ok");
        Files.writeString(folder.resolve("key.txt"), "key.bin\nkey.bin\n");
        SystemFfmpeg.run(folder, "-f lavfi -i sine=d=0.4 " + VIDEO + "-t 0.4 -c:a aac " + muxer + " " + name);
        try (Viewer viewer = view("moved/" + name)) {
            assertThat(viewer.awaitFault()).isEqualTo(new StreamFault(Cause.DISCONNECTED, "the stream ended"));
            Viewer.assertRamp(viewer.awaitShown(10));
            assertThat(site.requests)
                    .filteredOn(path -> path.startsWith("moved/"))
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"a.m3u8, " + HLS, "a.flv, -f flv", "a.mp4, -movflags faststart"})
    void open_recording_isNotSkippedThrough(String name, String muxer) throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 12 " + muxer + " " + name);
        long start = System.nanoTime();
        try (Viewer viewer = view(name)) {
            viewer.awaitShown(11);
            assertThat(viewer.units.get(10).arrivalNanos() - start).isGreaterThanOrEqualTo(400_000_000);
            assertThat(viewer.units.get(10).arrivalNanos() - viewer.units.get(0).arrivalNanos())
                    .isGreaterThan(100_000_000);
        }
    }

    @Test
    void open_livePlaylist_startsAtTheNewestSegmentFollowsAndTimesOutWhenItStops() throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 0.8" + HLS + "a.m3u8");
        publish(segment("a0.ts"), segment("a1.ts"));
        AtomicLong skipped = new AtomicLong();
        try (Viewer viewer = new Viewer(site.input("live.m3u8"), () -> System.nanoTime() + skipped.get())) {
            Viewer.until(() -> site.requests.contains("a1.ts"));
            publish("#EXT-X-MEDIA-SEQUENCE:1", segment("a1.ts"), segment("a2.ts"), segment("a3.ts"));
            Viewer.assertRamp(viewer.awaitShown(13));
            assertThat(site.requests).doesNotContain("a0.ts");
            assertThat(viewer.faults).isEmpty();
            skipped.set(TimeUnit.SECONDS.toNanos(5));
            assertThat(viewer.awaitFault()).isEqualTo(new StreamFault(Cause.NO_ANSWER, "no video for 5 s"));
        }
    }

    @Test
    void open_playlistWithADiscontinuity_carriesTheTimesOn() throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 0.2 a.ts");
        publish(segment("a.ts"), "#EXT-X-DISCONTINUITY", segment("a.ts"), "#EXT-X-ENDLIST");
        try (Viewer viewer = view("live.m3u8")) {
            List<Viewer.Shown> shown = viewer.awaitShown(10);
            assertThat(shown.get(9).timestamp() - shown.get(0).timestamp()).isEqualTo(9 * 3600);
            assertThat(viewer.units).filteredOn(Viewer.Unit::afterLoss).containsExactly(viewer.units.get(5));
        }
    }

    @Test
    void open_variants_fetchesOnlyTheLargest() throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 0.2" + HLS + "large.m3u8");
        publish(
                "#EXT-X-MEDIA:TYPE=AUDIO,GROUP-ID=\"a\",NAME=\"a\",URI=\"sound.m3u8\"",
                "#EXT-X-STREAM-INF:BANDWIDTH=900,RESOLUTION=32x24,AUDIO=\"a\"\nsmall.m3u8",
                "#EXT-X-STREAM-INF:BANDWIDTH=800,RESOLUTION=64x48,AUDIO=\"a\"\nlarge.m3u8",
                "#EXT-X-STREAM-INF:BANDWIDTH=999,CODECS=\"mp4a.40.2\"\nsound.m3u8");
        try (Viewer viewer = view("live.m3u8")) {
            viewer.awaitShown(5);
            assertThat(site.requests).containsExactly("live.m3u8", "large.m3u8", "large0.ts");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "#EXTINF:1,|file://HERE/a.ts; BAD_REPLY",
                "#EXTINF:1,|crypto+file:HERE/a.ts; BAD_REPLY",
                "#EXTINF:1,|concat:HERE/a.ts; BAD_REPLY",
                "#EXTINF:1,|HERE/a.ts; NO_SUCH_STREAM",
                "#EXT-X-MAP:URI=\"file:HERE/a.ts\"|#EXTINF:1,|a.ts; BAD_REPLY",
                "#EXT-X-KEY:METHOD=AES-128,URI=file:HERE/a.ts|#EXTINF:1,|a.ts; BAD_REPLY",
                "#EXT-X-STREAM-INF:BANDWIDTH=1|file:HERE/live.m3u8; BAD_REPLY",
                "#EXTINF:1,|list.ts; UNSUPPORTED_CODEC"
            })
    void open_playlistNamingALocalFile_playsNothing(String lines, Cause cause) throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 0.2 a.ts");
        Files.writeString(folder.resolve("list.ts"), "ffconcat version 1.0\nfile " + folder.resolve("a.ts") + "\n");
        publish(lines.replace('|', '\n').replace("HERE", folder.toString()), "#EXT-X-ENDLIST");
        try (Viewer viewer = view("live.m3u8")) {
            assertThat(viewer.awaitFault().cause()).isEqualTo(cause);
            assertThat(viewer.units).isEmpty();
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
                        "index-last.mp4", Cause.UNSUPPORTED_CODEC)
                .forEach((name, cause) -> {
                    try (Viewer viewer = view(name)) {
                        assertThat(viewer.awaitFault().cause())
                                .as(name + viewer.faults)
                                .isEqualTo(cause);
                    }
                });
    }
}
