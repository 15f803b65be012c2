package dev.camwall.decoder.demux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.decoder.SystemFfmpeg;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.Track;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileInputTest {
    private static final String DATA = "CAMWALL_TEST_DATA";

    @TempDir
    Path folder;

    private Viewer view(String name) {
        return new Viewer(new DemuxInput.File(folder.resolve(name)), Viewer.racingClock());
    }

    @ParameterizedTest
    @CsvSource({
        "a.mp4, H264, -c:v libx264 -qp 10 -bf 3 -b_strategy 0",
        "a.mkv, H264, -c:v libx264 -qp 10 -bf 3 -b_strategy 0",
        "a.ts, H264, -c:v libx264 -qp 10 -bf 2 -b_strategy 0",
        "a.flv, H264, -c:v libx264 -qp 10 -pix_fmt yuv422p10le",
        "a.h264, H264, -c:v libx264 -qp 10 -bf 0",
        "a.mp4, H265, -c:v libx265 -x265-params log-level=none:qp=10 -pix_fmt yuv422p10le",
        "a.h265, H265, -c:v libx265 -x265-params log-level=none:qp=10:bframes=0",
        "a.mp4, AV1, -c:v libaom-av1 -cpu-used 8 -crf 5",
        "a.webm, VP8, -c:v libvpx -qmax 5 -crf 5",
        "a.webm, VP9, -c:v libvpx-vp9 -crf 5",
        "a.mpg, MPEG2, -c:v mpeg2video -q:v 2 -bf 2",
        "a.mp4, MPEG4, -c:v mpeg4 -q:v 2 -bf 2",
        "a.avi, MJPEG, -c:v mjpeg"
    })
    void open_video_loopsInOrderWithEvenTimes(String name, Codec codec, String encoder) throws Exception {
        SystemFfmpeg.run(folder, Viewer.RAMP + " -frames:v 20 " + encoder + " " + name);
        try (Viewer viewer = view(name)) {
            List<Viewer.Shown> shown = viewer.awaitShown(65);
            Viewer.assertRamp(shown);
            for (int i = 1; i < shown.size(); i++) {
                assertThat(shown.get(i).timestamp() - shown.get(i - 1).timestamp())
                        .as("step %d", i)
                        .isEqualTo(3600);
            }
            assertThat(viewer.tracks).containsExactly(new Track(codec, 90_000));
            assertThat(viewer.units).noneMatch(Viewer.Unit::afterLoss);
        }
    }

    @Test
    void open_rawStreamWithBFramesAtTenASecond_keepsOrderAndRate() throws Exception {
        SystemFfmpeg.run(
                folder, Viewer.RAMP.replace("rate=25", "rate=10") + " -frames:v 20 -qp 10 -bf 2 -b_strategy 0 a.h264");
        try (Viewer viewer = view("a.h264")) {
            Viewer.assertRamp(viewer.awaitShown(45));
            assertThat(viewer.units.get(40).timestamp() - viewer.units.get(0).timestamp())
                    .isEqualTo(4 * 90_000);
        }
    }

    @Test
    void open_video_releasesNoPictureEarly() throws Exception {
        SystemFfmpeg.run(folder, Viewer.RAMP + " -frames:v 4 -bf 0 a.mp4");
        long start = System.nanoTime();
        try (Viewer viewer = new Viewer(new DemuxInput.File(folder.resolve("a.mp4")), NanoClock.SYSTEM)) {
            viewer.awaitShown(11);
            assertThat(viewer.units.get(10).arrivalNanos() - start).isGreaterThanOrEqualTo(400_000_000);
            viewer.connection.close().join();
            assertThat(viewer.faults).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpg", "png", "mp4"})
    void open_onePictureWithAnOddName_repeatsItTwiceASecond(String kind) throws Exception {
        SystemFfmpeg.run(folder, Viewer.RAMP + " -frames:v 1 a." + kind);
        boolean unicode =
                Charset.forName(System.getProperty("sun.jnu.encoding")).equals(StandardCharsets.UTF_8);
        String name = "concat:%03d " + (unicode ? "Tür 門" : "door") + ".m3u8";
        Files.move(folder.resolve("a." + kind), folder.resolve(name));
        try (Viewer viewer = view(name)) {
            assertThat(viewer.awaitShown(3)).extracting(Viewer.Shown::timestamp).containsExactly(0L, 45_000L, 90_000L);
        }
    }

    @Test
    void open_intraRefreshEnteredAtARecoveryPoint_showsOnlyWholePictures() throws Exception {
        SystemFfmpeg.run(
                folder,
                Viewer.RAMP
                        + " -frames:v 100 -c:v libx264 -qp 10 -bf 0 -g 10 -sc_threshold 0 -intra-refresh 1 whole.ts");
        byte[] whole = Files.readAllBytes(folder.resolve("whole.ts"));
        Files.write(folder.resolve("a.ts"), Arrays.copyOfRange(whole, whole.length / 188 / 4 * 188, whole.length));
        try (Viewer viewer = view("a.ts")) {
            Viewer.until(() -> viewer.shown.size() >= 30 || !viewer.faults.isEmpty());
            Viewer.assertRamp(List.copyOf(viewer.shown).subList(0, 30));
            assertThat(viewer.units)
                    .extracting(Viewer.Unit::role)
                    .contains(AccessUnit.Role.RECOVERY_POINT)
                    .doesNotContain(AccessUnit.Role.KEY);
        }
    }

    @Test
    void open_transportStreamWithAPacketMissing_saysSo() throws Exception {
        SystemFfmpeg.run(
                folder,
                "-f lavfi -i testsrc2=size=320x180 -frames:v 20 -c:v libx264 -qp 5 -bf 0 -preset ultrafast whole.ts");
        byte[] whole = Files.readAllBytes(folder.resolve("whole.ts"));
        int cut = whole.length / 188 / 2 * 188;
        Files.write(folder.resolve("a.ts"), Arrays.copyOf(whole, cut));
        Files.write(
                folder.resolve("a.ts"),
                Arrays.copyOfRange(whole, cut + 5 * 188, whole.length),
                StandardOpenOption.APPEND);
        try (Viewer viewer = view("a.ts")) {
            Viewer.until(() -> viewer.units.size() >= 20);
            assertThat(viewer.units).anyMatch(Viewer.Unit::afterLoss);
        }
    }

    @ParameterizedTest
    @CsvSource({"car-detection.mp4, 377, 7200", "one-by-one-person-detection.mp4, 1394, 9000"})
    @Tag("slow")
    void open_realFootage_playsInOrderOverTheLoop(String name, int frames, long step) {
        Path clip =
                Path.of(System.getProperty(DATA, System.getenv().getOrDefault(DATA, "../../shared")), "footage", name);
        assumeTrue(Files.exists(clip), "no optional test data: set " + DATA);
        try (Viewer viewer = new Viewer(new DemuxInput.File(clip), Viewer.racingClock())) {
            List<Viewer.Shown> shown = viewer.awaitShown(frames + 20);
            for (int i = 1; i < shown.size(); i++) {
                assertThat(shown.get(i).timestamp() - shown.get(i - 1).timestamp())
                        .as("step %d", i)
                        .isEqualTo(step);
            }
        }
    }

    @Test
    void open_noVideoFile_givesAPlainFault() throws Exception {
        Files.createFile(folder.resolve("empty.mp4"));
        Files.writeString(folder.resolve("text.mp4"), "Not a video.\n".repeat(100));
        SystemFfmpeg.run(
                folder,
                "-f lavfi -i sine=d=0.2 -map 0 sound.mp4 -f lavfi -i color=size=64x48:d=0.2 -map 1 -c:v ffv1 rare.mkv");
        Map.of(
                        "missing.mp4", Cause.NO_SUCH_STREAM,
                        ".", Cause.NO_SUCH_STREAM,
                        "empty.mp4", Cause.UNSUPPORTED_CODEC,
                        "text.mp4", Cause.UNSUPPORTED_CODEC,
                        "sound.mp4", Cause.UNSUPPORTED_CODEC,
                        "rare.mkv", Cause.UNSUPPORTED_CODEC)
                .forEach((name, cause) -> {
                    try (Viewer viewer = view(name)) {
                        assertThat(viewer.awaitFault().cause()).as(name).isEqualTo(cause);
                    }
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"-i color=size=8200x8200 -pix_fmt monob", "-i color=size=2500x2500 -compression_level 0"})
    void open_imageTooLarge_isOverALimit(String source) throws Exception {
        SystemFfmpeg.run(folder, "-f lavfi " + source + " -frames:v 1 a.png");
        try (Viewer viewer = view("a.png")) {
            assertThat(viewer.awaitFault().cause()).isEqualTo(Cause.OVER_LIMIT);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#EXTM3U|#EXT-X-TARGETDURATION:1|#EXTINF:1,|URL|#EXT-X-ENDLIST|",
                "ffconcat version 1.0|file URL|"
            })
    void open_localList_reachesNoServer(String lines) throws Exception {
        try (FileServer site = new FileServer(folder)) {
            Files.writeString(folder.resolve("a.m3u8"), lines.replace('|', '\n').replace("URL", site.url("a.ts")));
            try (Viewer viewer = view("a.m3u8")) {
                assertThat(viewer.awaitFault().cause()).isEqualTo(Cause.UNSUPPORTED_CODEC);
            }
            assertThat(site.requests).isEmpty();
        }
    }
}
