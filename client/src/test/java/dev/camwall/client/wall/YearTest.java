package dev.camwall.client.wall;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.client.view.ViewSnapshot;
import dev.camwall.media.control.CameraEvent;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A year of the real loop. It has 315 million rounds, so the test takes bursts of them, and between bursts the clock
 * jumps by hours, as it would over a pause.
 */
@Tag("slow")
class YearTest {
    private static final int BURSTS = 600;
    private static final int DEEDS_IN_A_BURST = 20;
    /** Bounded, but filled only slowly. */
    private static final List<String> BOUNDED = List.of(
            Event.class.getName(),
            "IgnoredTriggers",
            // The last exports have those of their cameras.
            "PictureSource",
            "java.lang.String",
            "java.lang.Long",
            "java.time.Instant");

    private static final int SLACK = 60;

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private final List<CompletableFuture<Outcome>> pending = new ArrayList<>();
    private final Set<String> outcomes = new TreeSet<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void loop_underAnythingForAYear_neverThrowsAnswersAllNamesOnlyWhatIsAndDoesNotGrow(long seed, @TempDir Path folder)
            throws Exception {
        RandomShift shift = new RandomShift(new Random(seed), folder);
        String first = shift.file();
        rig.open(first);
        Map<String, Integer> early = Map.of();
        for (int burst = 1; burst <= BURSTS; burst++) {
            for (int deed = 0; deed < DEEDS_IN_A_BURST; deed++) {
                doSomething(shift);
                checkNames(rig.snapshot());
                rig.screens.forEach(screen -> checkScene(screen.scene));
            }
            rig.clock.pass(Duration.ofDays(366).dividedBy(BURSTS));
            if (burst == BURSTS / 4) {
                early = atRest(first);
            }
        }

        Map<String, Integer> before = early;
        assertThat(atRest(first))
                .allSatisfy((type, count) -> assertThat(count)
                        .as(type)
                        .isLessThanOrEqualTo(before.getOrDefault(type, 0)
                                + (BOUNDED.stream().anyMatch(type::contains) ? 3 * 1000 : SLACK)));
        assertThat(outcomes)
                .contains(
                        "done",
                        "raised",
                        "merged",
                        "snoozed",
                        "acknowledged",
                        "moving",
                        "saved",
                        "UNKNOWN",
                        "IMPOSSIBLE");
    }

    private void doSomething(RandomShift shift) {
        int kind = shift.random().nextInt(100);
        if (kind < 45) {
            FakeScreen screen = shift.any(rig.screens);
            shift.inputs().forEach(screen.operator);
            rig.step();
        } else if (kind < 75) {
            Command command = shift.command(rig.clock.instant());
            // A program may send its command again.
            for (int times = kind < 60 ? 1 : 2; times > 0; times--) {
                pending.add(rig.wall.send(command, shift.any(List.of(Sender.HTTP, Sender.MQTT_GROUP))));
            }
            rig.step();
        } else if (kind < 78) {
            rig.reload(shift.file());
        } else if (kind < 82) {
            rig.cameras.set(shift.camera(), shift.condition());
        } else if (kind < 84) {
            rig.cameras.report("Dome", new CameraEvent(CameraEvent.Kind.TAMPER, ""));
        } else if (kind < 85) {
            rig.clock.setCalendar(Duration.ofMinutes(shift.random().nextInt(-90, 90)));
        } else {
            rig.pass(100 * (1 + shift.random().nextInt(8)));
        }
    }

    /** With the same file and nothing open, once every command has had its outcome. */
    private Map<String, Integer> atRest(String file) throws IllegalAccessException {
        rig.reload(file);
        rig.send(new Command.Reset(1));
        eventually(() -> {
            rig.pass(11_000);
            assertThat(pending).allMatch(CompletableFuture::isDone);
        });
        pending.forEach(outcome -> outcomes.add(outcome.handle((done, failure) -> done != null
                        ? done.result()
                        : Refusal.behind(failure).orElseThrow().kind().name())
                .join()));
        pending.clear();
        return Reachable.from(rig.wall);
    }

    private static void checkNames(WallSnapshot wall) {
        Set<String> cameras = wall.cameras().stream().map(CameraStatus::name).collect(Collectors.toSet());
        List<String> named = new ArrayList<>();
        // An open alarm outlives its camera's entry.
        wall.alarms().snoozes().forEach(snooze -> named.add(snooze.camera()));
        wall.ptz().forEach(mount -> named.add(mount.camera()));
        for (WallSnapshot.Screen screen : wall.screens()) {
            ViewSnapshot view = screen.view();
            assertThat(view.layouts()).contains(view.layout());
            named.addAll(view.tiles());
            named.addAll(Arrays.asList(
                    view.selectedCamera(),
                    view.enlargedCamera(),
                    view.steeredCamera(),
                    view.saved().camera()));
            view.saved().edits().forEach(edit -> named.addAll(edit.cameras()));
        }
        named.removeIf(name -> name == null || name.isEmpty());
        assertThat(named).isSubsetOf(cameras);
    }

    private static void checkScene(Scene scene) {
        List<Rect> places = Stream.concat(
                        scene.tiles().stream()
                                .filter(tile -> tile.layer() == Tile.Layer.WALL)
                                .map(Tile::bounds),
                        scene.maps().stream().map(MapTile::bounds))
                .toList();
        assertThat(places)
                .as("no two tiles overlap")
                .allMatch(place -> places.stream().filter(place::overlaps).count() == 1);
    }
}
