package dev.camwall.client.e2e;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Metrics;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.simulator.server.Fault;
import dev.camwall.simulator.server.SimulatedCamera;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a wall does not spend. */
@Tag("slow")
class EconomyIT {
    private static final String TILES_DRAWN = "camwall_tiles_drawn_total";
    private static final String ALLOCATIONS = "camwall_texture_allocations_total";

    @RegisterExtension
    final Rig rig = new Rig();

    @ParameterizedTest
    @ValueSource(strings = {"shader", "software"})
    void draw_oneCameraOfSixteenSending_redrawsOnlyItsTile(String renderer) throws Exception {
        Cards cards = Cards.start(rig, 16);
        Desktop desktop = new Desktop(rig);
        Camwall wall =
                Camwall.run(rig, desktop.environment(), cards.file(), "--size", "640x360", "--renderer", renderer);
        wall.awaitAllLive();
        int sending = 5;
        SimulatedCamera sender = cards.get(sending);
        cards.cameras().stream().filter(camera -> !camera.equals(sender)).forEach(camera -> camera.inject(Fault.STALL));

        // The others' last frames may still be on their way at the first try.
        eventually(() -> {
            // A scrape is not one instant, so the frames are counted over a span that holds the drawings' span.
            double framesBefore = wall.metrics().presented(sender.name());
            double drawnBefore = wall.metrics().value(TILES_DRAWN);
            wall.awaitFrames(sender.name(), 25);
            double drawn = wall.metrics().value(TILES_DRAWN) - drawnBefore;
            double frames = wall.metrics().presented(sender.name()) - framesBefore;
            assertThat(drawn).isBetween(24.0, frames + 1);
        });
        // The start may have left tiles marked as reduced. A mark that ends is a change, so each try looks afresh.
        eventually(() -> {
            Pixels earlier = desktop.wall().withoutMovingMark();
            wall.awaitFrames(sender.name(), 10);
            Pixels now = desktop.wall().withoutMovingMark();
            assertThat(IntStream.range(0, 16).filter(tile -> !now.tile(tile, 16).sameAs(earlier.tile(tile, 16))))
                    .containsExactly(sending);
            cards.assertShownOn(now);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"shader", "software"})
    void draw_steadyWall_allocatesNoTexture(String renderer) throws Exception {
        Cards cards = Cards.start(rig, 4);
        Camwall wall =
                Camwall.run(rig, Map.of(), cards.file(), "--headless", "--size", "640x360", "--renderer", renderer);
        wall.awaitAllLive();
        eventually(() -> cards.assertShownOn(wall.snapshot()));
        wall.awaitFrames(cards.get(0).name(), 10);
        Metrics before = wall.metrics();

        wall.awaitFrames(cards.get(0).name(), 50);

        Metrics after = wall.metrics();
        assertThat(after.value(ALLOCATIONS)).isPositive().isEqualTo(before.value(ALLOCATIONS));
        assertThat(after.value("camwall_texture_pool_bytes"))
                .isPositive()
                .isLessThanOrEqualTo(before.value("camwall_texture_pool_bytes"));
    }

    @Test
    void run_sixtyFourCameras_usesNoMoreThreadsThanSixteen() throws Exception {
        List<String> ofSixteen = threadsWith(16);

        assertThat(threadsWith(64)).isNotEmpty().hasSizeLessThanOrEqualTo(ofSixteen.size());
    }

    private List<String> threadsWith(int count) throws Exception {
        Cards cards = Cards.start(rig, count);
        Camwall wall = Camwall.run(rig, Map.of(), cards.file(), "--headless", "--size", "1280x720");
        wall.awaitAllLive();
        wall.awaitFrames(cards.get(0).name(), 10);
        eventually(() -> cards.assertShownOn(wall.snapshot()));
        List<String> names = new ArrayList<>();
        try (Child process = wall.process();
                Stream<Path> tasks = Files.list(Path.of("/proc/" + process.pid() + "/task"))) {
            for (Path task : tasks.toList()) {
                names.add(Files.readString(task.resolve("comm")).strip());
            }
        }
        // The JVM adds and ends compiler threads as it sees fit.
        names.removeIf(name -> name.contains("Compiler"));
        return names;
    }
}
