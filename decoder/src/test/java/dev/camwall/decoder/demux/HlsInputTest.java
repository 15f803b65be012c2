package dev.camwall.decoder.demux;

import static dev.camwall.decoder.demux.WebInputTest.VIDEO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.decoder.SystemFfmpeg;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** FFmpeg's segments on a real server, listed by the test, under a clock that moves only while the test waits. */
@Tag("slow")
class HlsInputTest {
    private static final String HLS = " -hls_time 0.2 -hls_list_size 0 ";
    private static final long MILLI = 1_000_000;

    @TempDir
    Path folder;

    private final AtomicLong nanos = new AtomicLong();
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
        return new Viewer(site.input(name), nanos::get);
    }

    private void publish(String... lines) throws IOException {
        Files.writeString(
                folder.resolve("next"), "#EXTM3U\n#EXT-X-TARGETDURATION:1\n" + String.join("\n", lines) + "\n");
        Files.move(folder.resolve("next"), folder.resolve("live.m3u8"), StandardCopyOption.ATOMIC_MOVE);
    }

    private static String segment(String address) {
        return "#EXTINF:0.2,\n" + address;
    }

    /** Sets the clock, and waits for what follows from that. */
    private void at(long millis, Callable<Boolean> outcome) {
        nanos.set(millis * MILLI);
        Viewer.until(outcome);
    }

    private Callable<Boolean> requested(String name) {
        return () -> site.requests.contains(name);
    }

    /** Lists the first of FFmpeg's segments, and all of them once the viewer has seen that. */
    private Viewer follow(String address) throws IOException {
        String whole = Files.readString(folder.resolve("a.m3u8"))
                .replaceAll("#EXTM3U\n|#EXT-X-TARGETDURATION.*\n|#EXT-X-ENDLIST\n", "");
        publish(whole.substring(0, whole.indexOf("#EXTINF", whole.indexOf("#EXTINF") + 1)));
        Viewer viewer = view(address);
        Viewer.until(() -> site.requests.stream().anyMatch(name -> name.matches("a\\d*\\.(ts|m4s)")));
        publish(whole);
        return viewer;
    }

    private void awaitReload(long millis) {
        int before = Collections.frequency(site.requests, "live.m3u8");
        at(millis, () -> Collections.frequency(site.requests, "live.m3u8") > before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "-hls_segment_type fmp4",
                "-hls_flags single_file",
                "-hls_segment_type fmp4 -hls_flags single_file",
                "-hls_key_info_file key.txt"
            })
    void open_advancingPlaylistBehindARedirect_playsItsSegmentsInOrder(String options) throws Exception {
        Files.writeString(folder.resolve("key.bin"), "sixteen bytes ok");
        Files.writeString(folder.resolve("key.txt"), "key.bin\nkey.bin\n");
        SystemFfmpeg.run(folder, "-f lavfi -i sine=d=0.8 " + VIDEO + "-t 0.8 -c:a aac" + HLS + options + " a.m3u8");
        try (Viewer viewer = follow("moved/live.m3u8")) {
            at(1000, () -> !viewer.tracks.isEmpty() || !viewer.faults.isEmpty());
            assertThat(viewer.units).as("before they are due").isEmpty();
            nanos.set(3000 * MILLI);
            Viewer.assertRamp(viewer.awaitShown(17));

            // The last of four segments was listed between 0 and 1 s, so the first picture is from -0.8 s at the
            // earliest.
            Viewer.Unit seventh = viewer.units.get(6);
            assertThat(seventh.transit().receivedNanos() - seventh.transit().ageNanos())
                    .isBetween(-600 * MILLI, -520 * MILLI);
        }
    }

    @Test
    void open_encoderKilledAndLaterRestarted_repeatsNothingAndPlaysTheNewSegments() throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 1" + HLS + "a.m3u8");
        try (Viewer viewer = follow("live.m3u8")) {
            at(1000, requested("a4.ts"));
            at(3000, () -> viewer.units.size() >= 23);
            at(9000, () -> !viewer.faults.isEmpty());
            assertThat(viewer.faults).containsExactly(new StreamFault(Cause.NO_ANSWER, "no new segment for 5 s"));
            int played = viewer.units.size();

            site.requests.clear();
            viewer.reconnect();
            Viewer.until(requested("a4.ts"));
            awaitReload(10_000);
            at(15_000, () -> !viewer.faults.isEmpty());
            assertThat(viewer.units).hasSize(played);

            SystemFfmpeg.run(folder, VIDEO + "-vf scale=32:24 -t 0.6" + HLS + "a.m3u8");
            publish(segment("a0.ts"));
            site.requests.clear();
            viewer.reconnect();
            Viewer.until(requested("a0.ts"));
            publish(segment("a0.ts"), segment("a1.ts"), segment("a2.ts"));
            at(16_000, requested("a2.ts"));
            at(18_000, () -> viewer.shown.get(viewer.shown.size() - 1).width() == 32);
        }
    }

    @Test
    void open_playlistThatGainsAnEnd_saysSoOnThisAndEveryLaterConnection() throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 0.6" + HLS + "a.m3u8");
        try (Viewer viewer = follow("live.m3u8")) {
            at(1000, requested("a2.ts"));
            Files.copy(folder.resolve("a.m3u8"), folder.resolve("live.m3u8"), StandardCopyOption.REPLACE_EXISTING);
            at(2000, () -> !viewer.faults.isEmpty());
            assertThat(viewer.faults.get(0).message()).startsWith("not a live stream: the playlist has ended");

            site.requests.clear();
            viewer.reconnect();
            assertThat(viewer.awaitFault().cause()).isEqualTo(Cause.NOT_LIVE);
            assertThat(site.requests).containsExactly("live.m3u8");
        }
    }

    @Test
    void open_oneFailedFetchOfThePlaylistAndOfASegment_playsOn() throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 0.8" + HLS + "a.m3u8");
        try (Viewer viewer = follow("live.m3u8")) {
            site.failing.addAll(List.of("live.m3u8", "a2.ts"));
            Viewer.until(() -> {
                // It stops short of the time-out, and long before the first segment would be overdue.
                long limit = site.requests.contains("a1.ts") ? 4000 * MILLI : 1900 * MILLI;
                nanos.updateAndGet(now -> Math.min(limit, now + 10 * MILLI));
                return viewer.shown.size() >= 17 || !viewer.faults.isEmpty();
            });
            Viewer.assertRamp(viewer.awaitShown(17));
            assertThat(site.failing).isEmpty();
        }
    }

    @Test
    void open_playlistWithADiscontinuity_carriesTheTimesOn() throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 0.4" + HLS + "a.m3u8");
        try (Viewer viewer = follow("live.m3u8")) {
            at(1000, requested("a1.ts"));
            String both = segment("a0.ts") + "\n" + segment("a1.ts");
            publish(both, "#EXT-X-DISCONTINUITY", both);
            at(2000, () -> Collections.frequency(site.requests, "a1.ts") == 2);
            nanos.set(4000 * MILLI);
            List<Viewer.Shown> shown = viewer.awaitShown(15);
            assertThat(shown.get(14).timestamp() - shown.get(0).timestamp()).isEqualTo(14 * 3600);
            assertThat(viewer.units).filteredOn(Viewer.Unit::afterLoss).containsExactly(viewer.units.get(10));
        }
    }

    @Test
    void open_variants_fetchesOnlyTheLargest() throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 0.2" + HLS + "-hls_flags omit_endlist large.m3u8");
        publish(
                "#EXT-X-MEDIA:TYPE=AUDIO,GROUP-ID=\"a\",NAME=\"a\",URI=\"sound.m3u8\"",
                "#EXT-X-STREAM-INF:BANDWIDTH=900,RESOLUTION=32x24,AUDIO=\"a\"\nsmall.m3u8",
                "#EXT-X-STREAM-INF:BANDWIDTH=800,RESOLUTION=64x48,AUDIO=\"a\"\nlarge.m3u8",
                "#EXT-X-STREAM-INF:BANDWIDTH=999,CODECS=\"mp4a.40.2\"\nsound.m3u8");
        try (Viewer viewer = view("live.m3u8")) {
            Viewer.until(requested("large0.ts"));
            assertThat(site.requests).containsExactly("live.m3u8", "large.m3u8", "large0.ts");
            assertThat(viewer.faults).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "#EXTINF:60,|file://HERE/a.ts; BAD_REPLY",
                "#EXTINF:60,|crypto+file:HERE/a.ts; BAD_REPLY",
                "#EXTINF:60,|concat:HERE/a.ts; BAD_REPLY",
                "#EXTINF:60,|HERE/a.ts; NO_SUCH_STREAM",
                "#EXT-X-MAP:URI=\"file:HERE/a.ts\"|#EXTINF:60,|a.ts; BAD_REPLY",
                "#EXT-X-KEY:METHOD=AES-128,URI=file:HERE/a.ts|#EXTINF:60,|a.ts; BAD_REPLY",
                "#EXT-X-STREAM-INF:BANDWIDTH=1|file:HERE/live.m3u8; BAD_REPLY",
                "#EXTINF:60,|list.ts; UNSUPPORTED_CODEC"
            })
    void open_playlistNamingALocalFile_playsNothing(String lines, Cause cause) throws Exception {
        SystemFfmpeg.run(folder, VIDEO + "-t 0.2 a.ts");
        // Long enough to be recognised without the next segment.
        String list = "ffconcat version 1.0\nfile " + folder.resolve("a.ts") + "\n" + "#\n".repeat(1 << 20);
        Files.writeString(folder.resolve("list.ts"), list);
        String justEnded = "#EXT-X-PROGRAM-DATE-TIME:" + Instant.now().minusSeconds(60);
        publish(justEnded, lines.replace('|', '\n').replace("HERE", folder.toString()));
        try (Viewer viewer = view("live.m3u8")) {
            Viewer.until(
                    () -> nanos.addAndGet(site.requests.size() > 1 ? 10 * MILLI : 0) >= 0 && !viewer.faults.isEmpty());
            assertThat(viewer.awaitFault().cause()).isEqualTo(cause);
            assertThat(viewer.units).isEmpty();
        }
    }
}
