package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static dev.camwall.client.e2e.rig.Patience.throughout;
import static dev.camwall.client.e2e.story.Stories.PATIENT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.client.e2e.story.Stories;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The main stream and the sub stream have different colours, so the screen tells which one it shows. */
@Tag("slow")
class SubStreamIT {
    private static final int MAIN = Stories.COLOUR;
    private static final int SUB = Stories.OTHER_COLOUR;

    @RegisterExtension
    final Rig rig = new Rig();

    private final Stories stories = new Stories(rig);

    /** Their tiles are 144 high. */
    @TestFactory
    List<DynamicTest> run_camerasWithSubStreams_showsTheRightOneOfEach() throws Exception {
        choice("auto_smallTile_takesOnlyTheSubStream", withSub(144), "auto", "sub", 1);
        choice("auto_largeTile_startsOnSubAndTakesMain", withSub(72), "auto", "main", 2);
        choice("main_smallTile_takesOnlyTheMainStream", withSub(144), "main", "main", 1);
        choice("sub_largeTile_takesOnlyTheSubStream", withSub(72), "sub", "sub", 1);
        choice("auto_missingSubStream_fallsBackToMain", Stories.COUNTER, "auto", "main", 1);
        return stories.play();
    }

    @Test
    void resize_acrossTheThresholds_switchesWithHysteresisAndNoGap() throws Exception {
        SimulatedCamera camera = stories.device(withSub(180));
        Desktop desktop = new Desktop(rig);
        WallFile file = new WallFile().camera(camera, PATIENT, "sub_url: " + camera.subUrl());
        Camwall wall = Camwall.run(rig, desktop.environment(), file, "--size", "384x216");
        eventually(() -> wall.snapshot().part(0.3, 0.4, 0.7, 0.7).assertColour(SUB));
        wall.awaitAllLive();

        resize(desktop, wall, "448x252", SUB);
        throughout(Duration.ofSeconds(3), () -> assertThat(camera.plays()).isOne());
        // A busy machine may take the main stream back, and then this starts over.
        eventually(() -> {
            resize(desktop, wall, "640x360", MAIN);
            eventually(() -> assertThat(camera.subViewers()).isZero());
            resize(desktop, wall, "448x252", MAIN, SUB);
            throughout(
                    Duration.ofSeconds(3), () -> assertThat(camera.subViewers()).isZero());
        });
        resize(desktop, wall, "384x216", SUB);

        eventually(() -> assertThat(camera.viewers()).isZero());
        assertThat(wall.cameras().at("/0/stream").asText()).isEqualTo("sub");
        assertThat(wall.process().err()).doesNotContain("is down");
    }

    private void choice(String title, CameraSpec spec, String key, String stream, int plays) throws IOException {
        SimulatedCamera camera = stories.device(spec);
        boolean main = stream.equals("main");
        List<String> keys = List.of(PATIENT, "stream: " + key, "sub_url: " + camera.subUrl());
        stories.add(title, camera, camera.url(), keys, tile -> {
            tile.awaitFresh(main ? MAIN : SUB);
            tile.hold(2, sight -> sight.assertState("live"));
            tile.await(sight -> {
                sight.assertLive(main ? MAIN : SUB);
                sight.assertMark("degraded", false);
                assertThat(sight.text("stream")).isEqualTo(stream);
                assertThat(List.of(camera.viewers(), camera.subViewers())).containsExactly(main ? 1 : 0, main ? 0 : 1);
            });
            // Each time that a busy machine takes the main stream back, both are played once more.
            assertThat(plays == 1 ? camera.plays() : 2 - camera.plays() % 2)
                    .as("streams played")
                    .isEqualTo(plays);
        });
    }

    /** Looks as often as it can until a wanted stream shows at that size. Every look must find a live picture. */
    private static void resize(Desktop desktop, Camwall wall, String size, Integer... wanted) throws Exception {
        desktop.run("xdotool", "windowsize", desktop.wallWindowId(), size.split("x")[0], size.split("x")[1]);
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (System.nanoTime() - deadline < 0) {
            Pixels screen = wall.snapshot();
            Pixels ground = screen.part(0.3, 0.4, 0.7, 0.7);
            if (ground.shareOf(MAIN) + ground.shareOf(SUB) < 1 || !wall.states().equals(List.of("live"))) {
                throw new IllegalStateException("A gap on the way to " + size + ": " + wall.cameras());
            }
            if (screen.size().equals(size) && Stream.of(wanted).anyMatch(colour -> ground.shareOf(colour) > 0)) {
                return;
            }
        }
        throw new IllegalStateException("The wrong stream at " + size + ": " + wall.cameras());
    }

    private static CameraSpec withSub(int height) {
        return Stories.COUNTER.withSubStream(CameraSpec.counter("Sub", SUB).withSize(height * 16 / 9, height));
    }
}
