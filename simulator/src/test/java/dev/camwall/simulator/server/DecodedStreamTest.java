package dev.camwall.simulator.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.camwall.simulator.card.CounterCard;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the system's FFmpeg makes of the streams. */
@Timeout(90)
@Execution(CONCURRENT)
class DecodedStreamTest {
    private static final String PLAY = "ffmpeg -v error -threads 1 -fpsprobesize 0 -rtsp_transport tcp -i ";
    private static final String SUMS = " -fps_mode passthrough -frames:v 45 -f framemd5 -";

    private record Output(Path file, String errors) {
        List<String> column(int index) throws IOException {
            return Files.readString(file)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(", *", -1)[index])
                    .toList();
        }
    }

    @Test
    void play_counter_showsConsecutiveNumbersUpToTheLiveOne(@TempDir Path folder) throws Exception {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            List<Integer> numbers = numbersShown(rig, folder);
            assertThat(numbers)
                    .isEqualTo(IntStream.range(0, 55)
                            .mapToObj(step -> (numbers.get(0) + step) % 250)
                            .toList());
            assertThat(numbers.get(0) % 50).isZero();
            assertThat(Math.floorMod(rig.camera.currentFrame() - numbers.get(54), 250))
                    .isLessThan(200);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PACKET_LOSS", "SKIPPED_PICTURES"})
    void play_counterAfterALoss_isIllegibleUntilTheNextKeyFrame(Fault fault, @TempDir Path folder) throws Exception {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            rig.camera.inject(fault);
            List<Integer> numbers = numbersShown(rig, folder);
            assertThat(numbers.subList(0, 3)).doesNotContain(-1);
            assertThat(numbers.subList(3, 49)).containsOnly(-1);
            assertThat(numbers.get(49) % 50).isZero();
        }
    }

    @Test
    void read_flatOrHalfSmeared_isIllegible() {
        assertThat(CounterCard.read((x, y) -> (y < 0.125) == (x > 0.89) ? 120 : 8))
                .isEqualTo(1);
        assertThat(CounterCard.read((x, y) -> 128)).isEqualTo(-1);
        assertThat(CounterCard.read((x, y) -> x < 0.125 ? 120 + y * 50 : y < 0.125 ? 0 : 255))
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"h264", "h265"})
    void play_recordingWithSlicesAndBFrames_givesItsPicturesInEvenTime(String codec, @TempDir Path folder)
            throws Exception {
        Path file = record(folder, codec);
        List<String> loop = run(folder, "ffmpeg -v error -i " + file + SUMS).column(5);
        try (Rig rig = new Rig(Rig.COUNTER)) {
            Viewer viewer = rig.playWith(Fault.NONE);
            rig.camera.change(CameraSpec.recorded("File", file), true);
            assertThatThrownBy(viewer::reply).isInstanceOf(EOFException.class);

            Output played = run(folder, PLAY + rig.camera.url() + " -enc_time_base 1:25" + SUMS);
            assertThat(played.errors()).isEmpty();
            List<String> sums = played.column(5);
            int first = loop.indexOf(sums.get(0));
            assertThat(sums)
                    .isEqualTo(IntStream.range(first, first + 45)
                            .mapToObj(frame -> loop.get(frame % 30))
                            .toList());
            List<Long> times =
                    played.column(2).stream().skip(5).map(Long::valueOf).toList();
            assertThat(times).isSorted().doesNotHaveDuplicates().endsWith(times.get(0) + 39);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"h264", "h265"})
    void inject_hugePicture_declaresItsSizeInAWellFormedSps(String codec, @TempDir Path folder) throws Exception {
        try (Rig rig = new Rig(CameraSpec.recorded("File", record(folder, codec)))) {
            rig.camera.inject(Fault.HUGE_PICTURE);
            assertThat(run(
                                    folder,
                                    "ffprobe -v debug -analyzeduration 1 -probesize 32 -rtsp_transport tcp "
                                            + rig.camera.url())
                            .errors())
                    .containsPattern("16384x16384|sps:0 .* 1024x1024");
        }
    }

    @Test
    void inject_unsupportedCodec_offersH261(@TempDir Path folder) throws Exception {
        try (Rig rig = new Rig(Rig.COUNTER)) {
            rig.camera.inject(Fault.UNSUPPORTED_CODEC);
            assertThat(run(folder, "ffprobe -v debug -timeout 500000 -rtsp_transport tcp " + rig.camera.url())
                            .errors())
                    .contains("codec set to: h261");
        }
    }

    @Test
    void change_unusableRecording_isRefusedWithTheCause(@TempDir Path folder) throws Exception {
        CameraSpec empty = CameraSpec.recorded("Empty", Files.createFile(folder.resolve("empty.hevc")));
        CameraSpec h265 = CameraSpec.recorded("File", record(folder, "h265"));
        try (Rig rig = new Rig(Rig.COUNTER)) {
            assertThatThrownBy(() -> rig.camera.change(empty, true)).hasMessageContaining("does not start with");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> rig.camera.change(h265, false))
                    .withMessageContaining("needs a reboot");
        }
        assertThatIllegalArgumentException().isThrownBy(() -> CameraSpec.recorded("Film", folder.resolve("film.mp4")));
    }

    private static List<Integer> numbersShown(Rig rig, Path folder) throws IOException, InterruptedException {
        String command = PLAY + rig.camera.url() + " -fps_mode passthrough -frames:v 55 -pix_fmt gray -f rawvideo -";
        byte[] grey = Files.readAllBytes(run(folder, command).file());
        return IntStream.range(0, 55)
                .mapToObj(frame ->
                        CounterCard.read((x, y) -> grey[(frame * 96 + (int) (y * 96)) * 160 + (int) (x * 160)] & 255))
                .toList();
    }

    private static Path record(Path folder, String codec) throws IOException, InterruptedException {
        Path file = folder.resolve("clip." + codec);
        String encoder = codec.equals("h264")
                ? "libx264 -x264-params b-adapt=0"
                : "libx265 -x265-params log-level=error:open-gop=0:b-adapt=0";
        Output made = run(
                folder,
                "ffmpeg -v error -f lavfi -i testsrc2=s=256x192:r=25 -frames:v 30 -pix_fmt yuv420p -preset veryfast -c:v "
                        + encoder + ":keyint=15:bframes=2:slices=2:qp=15 " + file);
        assertThat(file).as(made.errors()).isNotEmptyFile();
        return file;
    }

    private static Output run(Path folder, String command) throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        Path errors = folder.resolve("errors");
        Process process = new ProcessBuilder(command.split(" "))
                .redirectOutput(out.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            assertThat(process.waitFor(40, TimeUnit.SECONDS)).isTrue();
            return new Output(out, new String(Files.readAllBytes(errors), UTF_8));
        } finally {
            process.destroyForcibly();
        }
    }
}
