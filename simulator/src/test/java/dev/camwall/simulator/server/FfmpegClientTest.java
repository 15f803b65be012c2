package dev.camwall.simulator.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;

/** The system's FFmpeg, as a client that shares nothing with the server. */
@Execution(CONCURRENT)
class FfmpegClientTest {
    private static Simulator simulator;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        CameraSpec card = CameraSpec.testCard("Card", 0xc83214).withSize(322, 182);
        simulator = Simulator.start(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                List.of(
                        card,
                        card.withLogin("viewer", "s3cret!"),
                        card.withLogin("viewer", "other"),
                        CameraSpec.demo(8).get(7)));
    }

    @AfterAll
    static void stop() {
        simulator.close();
    }

    @Test
    void play_pastTheSeam_givesEveryFrameWithTimestampsThatRunOn() throws Exception {
        String listing = "ffmpeg -v warning -fpsprobesize 0 -rtsp_transport tcp -i %s -frames:v 80 -f framemd5 -";
        assertThat(run(listing, url(0, ""))).isZero();

        List<String[]> frames = Files.readAllLines(folder.resolve("out")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(", *"))
                .toList();
        assertThat(errors()).isEmpty();
        assertThat(frames).hasSize(80);
        assertThat(frames.subList(0, 50)).extracting(frame -> frame[5]).doesNotHaveDuplicates();
        for (int index = 50; index < 80; index++) {
            assertThat(frames.get(index)[5]).isEqualTo(frames.get(index - 50)[5]);
        }
        double ticksPerSecond =
                Double.parseDouble(Viewer.find("#tb 0: 1/(\\d+)", Files.readString(folder.resolve("out"))));
        for (int index = 2; index < 80; index++) {
            long ticks = Long.parseLong(frames.get(index)[2]) - Long.parseLong(frames.get(index - 1)[2]);
            assertThat(ticks / ticksPerSecond).isCloseTo(.04, within(.001));
        }
        await().until(() -> simulator.cameras().get(0).teardowns() == 1);
    }

    @Test
    void play_rightLogin_showsTheCardsColour() throws Exception {
        String still =
                "ffmpeg -v warning -fpsprobesize 0 -rtsp_transport tcp -i %s -frames:v 1 -pix_fmt rgb24 -f rawvideo -";
        assertThat(run(still, url(1, "viewer:s3cret!@"))).isZero();

        byte[] rgb = Files.readAllBytes(folder.resolve("out"));
        assertThat(rgb).hasSize(322 * 182 * 3);
        int centre = (91 * 322 + 161) * 3;
        assertThat(rgb[centre] & 255).isCloseTo(0xc8, within(3));
        assertThat(rgb[centre + 1] & 255).isCloseTo(0x32, within(3));
        assertThat(rgb[centre + 2] & 255).isCloseTo(0x14, within(3));
        assertThat(simulator.cameras().get(1).refusedLogins()).isZero();
    }

    @Test
    void play_missingOrWrongPassword_isRefusedAndTheWrongOneCounted() throws Exception {
        String probe = "ffprobe -v error -rtsp_transport tcp %s";
        SimulatedCamera camera = simulator.cameras().get(2);
        assertThat(run(probe, url(2, ""))).isNotZero();
        assertThat(camera.refusedLogins()).isZero();
        assertThat(run(probe, url(2, "viewer:s3cret!@"))).isNotZero();
        assertThat(errors()).contains("401");
        assertThat(camera.refusedLogins()).isPositive();
    }

    @Test
    void probe_sceneWithFragmentedFrames_decodesCleanlyWithItsTags() throws Exception {
        String probe = "ffprobe -v warning -rtsp_transport tcp -show_streams %s";
        assertThat(run(probe, url(3, ""))).isZero();
        assertThat(errors()).isEmpty();
        assertThat(Files.readAllLines(folder.resolve("out")))
                .contains("codec_name=h264", "width=640", "height=360", "r_frame_rate=25/1", "has_b_frames=0")
                .contains("color_space=bt709", "color_range=tv");
    }

    private static String url(int camera, String login) {
        return simulator.cameras().get(camera).url().replace("://", "://" + login);
    }

    private int run(String command, String url) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command.replace("%s", url).split(" "))
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        try {
            assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
            return process.exitValue();
        } finally {
            process.destroyForcibly();
        }
    }

    private String errors() throws IOException {
        return Files.readString(folder.resolve("errors"));
    }
}
