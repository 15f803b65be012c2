package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static dev.camwall.client.e2e.rig.Patience.throughout;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.client.e2e.story.Stories;
import dev.camwall.simulator.server.Fault;
import dev.camwall.simulator.server.SimulatedCamera;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What is held against a camera, and what against the wall. */
@Tag("slow")
class EvidenceIT {
    @RegisterExtension
    final Rig rig = new Rig();

    private static List<String> rows(Camwall wall) throws Exception {
        return wall.json("/api/history")
                .valueStream()
                .map(row -> String.join(
                        "|",
                        row.get("kind").asText(),
                        row.get("camera").asText(),
                        row.get("text").asText()))
                .toList();
    }

    @Test
    void cameras_frozenKeylessOrFlapping_countAsDownOnAndOffTheScreenAndThroughAReload() throws Exception {
        Stories devices = new Stories(rig);
        List<SimulatedCamera> cameras = new ArrayList<>();
        for (Fault fault : List.of(Fault.FROZEN, Fault.FROZEN, Fault.NO_KEY_FRAMES, Fault.NONE)) {
            cameras.add(devices.device(Stories.COUNTER));
            cameras.get(cameras.size() - 1).inject(fault);
        }
        Function<String, WallFile> file = key -> new WallFile()
                .camera("Frozen", cameras.get(0).url(), key)
                .camera("Hidden", cameras.get(1).url(), key, "warm: true")
                .camera("Keyless", cameras.get(2).url(), key)
                .camera("Flapping", cameras.get(3).url(), "stale_after: 1s")
                .with(
                        "layouts: [{name: A, grid: 2x2, tiles: [Frozen, Keyless, Flapping]}, {name: B, grid: 2x2, tiles: [Frozen, Flapping]}]",
                        "tour: {every: 3s}",
                        "alarms: {chime: false, enlarge: false, offline_after: 4s}");
        Camwall wall = Camwall.headless(rig, file.apply("stale_after: 10s"));
        for (int outage = 0; outage < 3; outage++) {
            eventually(() -> assertThat(wall.states().get(3)).isEqualTo("live"));
            cameras.get(3).inject(Fault.DOWN);
            eventually(() -> assertThat(wall.states().get(3)).isEqualTo("offline"));
            cameras.get(3).inject(Fault.NONE);
        }

        eventually(() -> assertThat(wall.json("/api/alarms").findValuesAsText("camera"))
                .containsOnly("Frozen", "Hidden", "Keyless", "Flapping"));
        assertThat(rows(wall))
                .contains(
                        "outage|Frozen|picture not changing",
                        "outage|Hidden|picture not changing",
                        "outage|Keyless|waiting for a key frame");
        wall.awaitStates("live", "idle", "stale", "live");
        assertThat(wall.cameras().findValuesAsText("unstable")).containsExactly("false", "false", "false", "true");
        Pixels screen = wall.snapshot();
        assertThat(screen.has(Pixels.LIVE)).as("a green dot").isFalse();
        assertThat(screen.badge().shareOf(Pixels.WARNING)).isGreaterThan(0.3);

        file.apply("stale_after: 11s").save(rig);
        wall.json("POST", "/api/reload", "");
        throughout(Duration.ofSeconds(3), () -> {
            assertThat(wall.cameras().findValuesAsText("identical_picture"))
                    .containsExactly("true", "true", "false", "false");
            assertThat(wall.states().get(2)).isEqualTo("stale");
        });

        cameras.forEach(camera -> camera.inject(Fault.NONE));
        eventually(() ->
                assertThat(wall.cameras().findValuesAsText("identical_picture")).containsOnly("false"));
        eventually(() -> assertThat(wall.states()).doesNotContain("stale"));
    }

    @Test
    void wall_pausedKilledAndClosed_recordsEachGapAndBlamesNoCamera() throws Exception {
        WallFile file = new WallFile().camera(Cards.start(rig, 1).get(0), Stories.USUAL);
        Camwall paused = Camwall.headless(rig, file);
        paused.awaitAllLive();

        rig.run(
                Map.of(),
                "sh",
                "-c",
                "kill -STOP $0; sleep 7; kill -CONT $0",
                String.valueOf(paused.process().pid()));

        eventually(() ->
                assertThat(rows(paused)).singleElement().asString().matches("gap\\|\\|For \\d+ s the wall was paused"));
        paused.awaitAllLive();
        paused.awaitFrames("Card 0", 50);
        assertThat(paused.process().err()).contains("the wall was paused").doesNotContain("is down");

        eventually(() -> rig.run(Map.of(), "grep", "-rq", "was paused", "state"));
        paused.process().kill();
        Camwall closed = Camwall.headless(rig, file);
        closed.awaitAllLive();
        closed.process().terminate();
        assertThat(closed.process().exitStatus()).isZero();

        assertThat(rows(Camwall.headless(rig, file)))
                .map(row -> row.replaceFirst("gap\\|\\|For \\d+ s the wall was ", ""))
                .containsExactly("paused", "off after a crash or a power cut", "off");
    }
}
