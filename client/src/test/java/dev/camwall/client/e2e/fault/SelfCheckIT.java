package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static dev.camwall.client.e2e.rig.Patience.throughout;
import static dev.camwall.client.e2e.story.Stories.PATIENT;
import static dev.camwall.client.e2e.story.Stories.USUAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Metrics;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.simulator.server.Fault;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** What the wall tells about itself as a whole, and what it does when it cannot draw. */
@Tag("slow")
class SelfCheckIT {
    private static final String PRESENTS = "camwall_presents_total";

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void run_camerasGoDownAndComeBack_countsThemInTheCorner() throws Exception {
        Cards cards = Cards.start(rig, 3);
        WallFile file = new WallFile();
        cards.cameras().forEach(camera -> file.camera(camera, USUAL));
        Camwall wall = Camwall.headless(rig, file);
        wall.awaitAllLive();
        eventually(() ->
                assertThat(wall.snapshot().badge().shareOf(Pixels.WARNING)).isZero());

        cards.get(0).inject(Fault.DOWN);
        wall.awaitStates("offline", "live", "live");
        eventually(() ->
                assertThat(wall.snapshot().badge().shareOf(Pixels.WARNING)).isGreaterThan(0.3));
        Pixels ofOne = wall.snapshot().badge();
        cards.get(1).inject(Fault.DOWN);
        wall.awaitStates("offline", "offline", "live");
        eventually(() -> {
            Pixels ofTwo = wall.snapshot().badge();
            assertThat(ofTwo.shareOf(Pixels.WARNING)).isGreaterThan(0.3);
            assertThat(ofTwo.sameAs(ofOne)).as("two counts read alike").isFalse();
        });

        cards.cameras().forEach(camera -> camera.inject(Fault.NONE));
        eventually(() ->
                assertThat(wall.snapshot().badge().shareOf(Pixels.WARNING)).isZero());
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void run_noCameraSending_keepsTheMarkMoving() throws Exception {
        Desktop desktop = new Desktop(rig);
        Cards cards = Cards.start(rig, 1);
        open(desktop, cards, cards.file());
        cards.get(0).inject(Fault.STALL);

        for (int step = 0; step < 4; step++) {
            Pixels earlier = desktop.wall().movingMark();
            eventually(() ->
                    assertThat(desktop.wall().movingMark().sameAs(earlier)).isFalse());
        }
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void minimise_thenRestore_restsAndShowsAgain() throws Exception {
        Desktop desktop = Desktop.withOpenbox(rig);
        Cards cards = Cards.start(rig, 2);
        String well = cards.get(0).name();
        Camwall wall = open(
                desktop, cards, new WallFile().camera(cards.get(0), PATIENT).camera(cards.get(1), PATIENT));
        String window = desktop.wallWindowId();

        desktop.run("xdotool", "windowminimize", window);
        wall.awaitStates("idle", "idle");
        // A frame may still be on its way at the first try.
        eventually(() -> {
            Metrics before = wall.metrics();
            throughout(Duration.ofSeconds(1), () -> {
                Metrics now = wall.metrics();
                assertThat(now.hasState(well, "idle")).isTrue();
                assertThat(now.frames(well, "decoded")).isEqualTo(before.frames(well, "decoded"));
                assertThat(now.value(PRESENTS)).isEqualTo(before.value(PRESENTS));
            });
        });
        assertThat(wall.health()).isEqualTo(200);

        desktop.run("xdotool", "windowactivate", window);
        wall.awaitAllLive();
        wall.awaitFrames(well, 10);
        eventually(() -> cards.assertShownOn(desktop.wall()));
        assertThat(wall.process().err()).doesNotContain("is down");
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void draw_displayStopsAnswering_turnsUnhealthyAndAtLastExits() throws Exception {
        Desktop desktop = new Desktop(rig);
        Cards cards = Cards.start(rig, 1);
        Camwall wall = open(desktop, cards, new WallFile().camera(cards.get(0), USUAL));
        eventually(() -> assertThat(wall.health()).isEqualTo(200));
        eventually(() -> assertThat(imageHealthCheck(wall)).isZero());

        desktop.freeze();
        eventually(() -> assertThat(wall.health()).isEqualTo(503));
        assertThat(imageHealthCheck(wall)).isOne();
        wall.process()
                .awaitOutput(
                        "The wall has stopped\\.\\s+camwall-render is \\w+(?:\\s+at .*)*?\\s+at (.*RenderThread.*)");
        wall.awaitStates("stale");
        desktop.thaw();
        eventually(() -> assertThat(wall.health()).isEqualTo(200));
        wall.awaitAllLive();
        eventually(() -> cards.assertShownOn(desktop.wall()));
        int teardowns = cards.get(0).teardowns();

        desktop.freeze();
        assertThat(wall.process().exitStatus()).isOne();
        eventually(() -> assertThat(cards.get(0).teardowns()).isGreaterThan(teardowns));
        assertThat(imageHealthCheck(wall)).isOne();
    }

    private int imageHealthCheck(Camwall wall) throws IOException {
        String script = Path.of("../docker/healthcheck").toAbsolutePath().toString();
        return rig.start(Map.of(), List.of(script, String.valueOf(wall.port()))).exitStatus();
    }

    private Camwall open(Desktop desktop, Cards cards, WallFile file) throws IOException {
        Camwall wall = Camwall.run(rig, desktop.environment(), file, "--size", "480x270");
        wall.awaitAllLive();
        eventually(() -> cards.assertShownOn(desktop.wall()));
        return wall;
    }
}
