package dev.camwall.simulator.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.camwall.simulator.ptz.Ptz;
import dev.camwall.simulator.ptz.PtzCard;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(90)
@Isolated("It looks for the encoder among all threads")
@Tag("slow")
class SteeredStreamTest {
    private static final CameraSpec CARD =
            CameraSpec.ptzCard("Card").withSize(320, 180).withSubStream(160, 90);
    private static final int WIDTH = 160;
    private static final int HEIGHT = 90;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void play_whileTheHeadMoves_showsItsWayToFfmpeg(boolean sub, @TempDir Path folder) throws Exception {
        Ptz target = sub ? new Ptz(-0.6, 0.4, 0) : new Ptz(0.4, -0.6, 0.8);
        try (Rig rig = new Rig(CARD)) {
            String play = "ffmpeg -v error -threads 1 -fpsprobesize 0 -rtsp_transport tcp -i "
                    + (sub ? rig.camera.subUrl() : rig.camera.url())
                    + " -fps_mode passthrough -s 160x90 -pix_fmt rgb24 -f rawvideo -";
            Path errors = folder.resolve("errors");
            Process ffmpeg = new ProcessBuilder(play.split(" "))
                    .redirectError(errors.toFile())
                    .start();
            try {
                assertThat(shows(next(ffmpeg), Ptz.ZERO)).isTrue();
                rig.camera.head().goTo(target, Ptz.FULL_SPEED);
                int between = 0;
                for (Ptz seen = next(ffmpeg); !shows(seen, target); seen = next(ffmpeg)) {
                    between += shows(seen, Ptz.ZERO) ? 0 : 1;
                }
                assertThat(between).isPositive();
                assertThat(Files.readString(errors)).isEmpty();
            } finally {
                ffmpeg.destroyForcibly();
            }
        }
    }

    @Test
    void play_firstAndLaterViewers_startAtAKeyFrameAndTheThreadEndsWithTheLast() throws IOException {
        try (Rig rig = new Rig(CARD)) {
            Viewer first = rig.play(rig.camera.url());
            List<Rig.Picture> early = Rig.pictures(first, 3);
            Viewer second = rig.play(rig.camera.url());
            Rig.Picture joined = Rig.picture(second);
            assertThat(early.get(0).isKey()).isTrue();
            assertThat(joined.isKey()).isTrue();
            assertThat((joined.ticks() - early.get(0).ticks()) / (50.0 * Rig.FRAME_TICKS) % 1)
                    .isCloseTo(0, within(1e-3));

            first.close();
            second.close();
            awaitNoEncoder();
            assertThat(Rig.picture(rig.play(rig.camera.url())).isKey()).isTrue();
        }
    }

    @Test
    void close_whileWatched_endsTheThread() throws IOException {
        Simulator simulator =
                Simulator.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), List.of(CARD));
        try (Viewer viewer =
                new Viewer(simulator.port(), simulator.cameras().get(0).url())) {
            try (simulator) {
                viewer.play();
                Rig.picture(viewer);
            }
            awaitNoEncoder();
        }
    }

    private static void awaitNoEncoder() {
        await().until(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().startsWith("camwall-sim-ptz")));
    }

    private static Ptz next(Process ffmpeg) throws IOException {
        byte[] rgb = ffmpeg.getInputStream().readNBytes(WIDTH * HEIGHT * 3);
        assertThat(rgb).hasSize(WIDTH * HEIGHT * 3);
        return PtzCard.read((x, y) -> {
            int at = 3 * (WIDTH * (int) (y * HEIGHT) + (int) (x * WIDTH));
            return (rgb[at] & 255) << 16 | (rgb[at + 1] & 255) << 8 | (rgb[at + 2] & 255);
        });
    }

    private static boolean shows(Ptz seen, Ptz position) {
        return Math.abs(seen.pan() - position.pan()) < 0.05
                && Math.abs(seen.tilt() - position.tilt()) < 0.05
                && Math.abs(seen.zoom() - position.zoom()) < 0.15;
    }
}
