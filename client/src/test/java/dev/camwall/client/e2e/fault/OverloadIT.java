package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static dev.camwall.client.e2e.story.Stories.COLOUR;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Clips;
import dev.camwall.client.e2e.rig.Metrics;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.client.e2e.story.Sight;
import dev.camwall.client.e2e.story.Stories;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class OverloadIT {
    /** 400 frames of 1080p and nearly 200 Mbit in a second are more than one core decodes. */
    private static final int CAMERAS = 16;

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void run_moreThanOneCoreDecodes_staysLiveAndSaysSoUntilTheLoadGoes() throws Exception {
        List<SimulatedCamera> cameras = rig.own(
                        Simulator.start(Rig.FREE_PORT, Collections.nCopies(CAMERAS, Clips.heavy(rig))))
                .cameras();
        WallFile file = new WallFile();
        for (int i = 0; i < CAMERAS; i++) {
            file.camera("Heavy " + i, cameras.get(i).url(), Stories.USUAL);
        }
        Map<String, String> oneWorker = Map.of("JAVA_OPTS", "-XX:ActiveProcessorCount=1");
        Camwall wall = Camwall.run(rig, oneWorker, file, "--headless", "--size", "1024x576", "--decoder", "software");
        rig.run(
                Map.of(),
                "taskset",
                "-a",
                "-p",
                "-c",
                anAllowedCore(),
                String.valueOf(wall.process().pid()));

        eventually(() -> assertThat(sights(wall)).allSatisfy(sight -> {
            sight.assertState("live");
            sight.assertMark("degraded", true);
            assertThat(sight.hasBanner()).as("banner").isFalse();
            assertThat(sight.tile().hasNote()).as("note").isTrue();
        }));
        Metrics before = wall.metrics();
        eventually(() -> assertThat(sights(wall)).allSatisfy(sight -> {
            sight.assertState("live");
            assertThat(sight.metrics().presented(sight.name())).isGreaterThan(before.presented(sight.name()) + 2);
        }));
        eventually(() -> assertThat(wall.metrics().ofCamera("camwall_frames_unfiltered_total", "Heavy 0"))
                .isPositive());
        HttpResponse<byte[]> evidence = wall.send("GET", Camwall.pathOf("Heavy 0") + "/snapshot.png", "");
        assertThat(evidence.statusCode()).isEqualTo(200);

        CameraSpec light = CameraSpec.testCard("Light", COLOUR).withSize(128, 72);
        cameras.forEach(camera -> camera.change(light, false));

        eventually(() -> assertThat(sights(wall)).allSatisfy(sight -> {
            sight.assertLive(COLOUR);
            sight.assertMark("degraded", false);
            assertThat(sight.tile().hasNote()).as("note").isFalse();
        }));
    }

    private static List<Sight> sights(Camwall wall) throws Exception {
        JsonNode cameras = wall.cameras();
        Pixels screen = wall.snapshot();
        Metrics metrics = wall.metrics();
        return IntStream.range(0, CAMERAS)
                .mapToObj(i -> new Sight("Heavy " + i, cameras.get(i), screen.tile(i, CAMERAS), metrics, 0))
                .toList();
    }

    private static String anAllowedCore() throws IOException {
        return Files.readString(Path.of("/proc/self/status"))
                .replaceFirst("(?s).*Cpus_allowed_list:\\s*(\\d+).*", "$1");
    }
}
