package dev.camwall.client.view;

import static dev.camwall.client.Walls.load;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Zoom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each camera's detector here starts afresh when it enters a tile or leaves one, as a change of stream makes it. */
class ActivityChooserTest {
    private static final long SECOND = 1_000_000_000;
    private static final long ROUND = SECOND / 5;
    private static final long LEARNING = 4 * SECOND;
    private static final List<String> CAMERAS = List.of("1", "2", "3", "4", "5", "6");

    private final Set<String> moving = new HashSet<>();
    private final Set<String> down = new HashSet<>();
    private final Set<String> pictureless = new HashSet<>();
    private final Set<String> unwatched = new HashSet<>();
    private final List<Alarm> alarms = new ArrayList<>();
    private final Map<String, Long> restarted = new HashMap<>();
    private final ActivityChooser chooser = new ActivityChooser(0);
    private List<View> views = List.of();
    private List<String> shown = List.of();
    private long now;

    /** The first screen has one activity tile, and the second has two. */
    private void open(int screens) {
        WallConfig config = load("""
            cameras: [{name: "{n}", url: "rtsp://nvr.example/{n}", channels: 1-6}]
            layouts:
              - {name: One, grid: 2x1, tiles: [{role: activity}, 2]}
              - {name: Two, grid: 2x1, tiles: [{role: activity}, {role: activity}]}
            screens: [{layout: One}, {layout: Two}]
            """);
        views = config.screens().stream()
                .limit(screens)
                .map(screen -> new View(config, screen, 0))
                .toList();
        pass(10);
    }

    private void round() {
        now += ROUND;
        views.forEach(view -> view.advance(now));
        chooser.read(CAMERAS.stream().map(this::readingOf).toList(), alarms, now);
        chooser.choose(views, Set.of());
        List<String> before = shown;
        shown = panes().filter(pane -> pane.is(Pane.Trait.FOR_ACTIVITY))
                .map(Pane::camera)
                .toList();
        CAMERAS.stream()
                .filter(camera -> before.contains(camera) != shown.contains(camera))
                .forEach(camera -> restarted.put(camera, now));
    }

    private Stream<Pane> panes() {
        return views.stream().flatMap(view -> view.panes(new Size(1920, 1080)).stream());
    }

    private ActivityChooser.Reading readingOf(String camera) {
        boolean fresh = !down.contains(camera) && !pictureless.contains(camera);
        boolean judged = fresh && !unwatched.contains(camera) && now - restarted.getOrDefault(camera, 0L) >= LEARNING;
        return new ActivityChooser.Reading(
                camera, judged ? moving.contains(camera) : null, down.contains(camera), false, fresh);
    }

    /** Returns the first tile's camera at the end of each second. */
    private String pass(int seconds) {
        StringBuilder seen = new StringBuilder();
        for (int second = 0; second < seconds; second++) {
            for (long part = 0; part < SECOND; part += ROUND) {
                round();
            }
            seen.append(shown.get(0));
        }
        return seen.toString();
    }

    private void raise(String camera, int priority, boolean ofOutage) {
        alarms.add(new Alarm(now + priority, camera, "Alarm", priority, Instant.EPOCH, 1, ofOutage));
        alarms.sort(Comparator.comparing(alarm -> -alarm.priority()));
    }

    @Test
    void choose_takesAlarmsThenEventsThenNewActivityThenOld_andStaysWhenAllIsCalm() {
        open(1);
        moving.add("2");
        assertThat(pass(40)).matches("2+");
        moving.add("3");
        assertThat(pass(2)).isEqualTo("33");
        chooser.onEvent("4", Kind.VEHICLE);
        assertThat(pass(6)).isEqualTo("333344");
        raise("5", 0, false);
        assertThat(pass(1)).isEqualTo("5");
        raise("6", 50, false);
        assertThat(pass(60)).matches("6+");
        moving.clear();
        pass(5);
        alarms.clear();
        assertThat(pass(60)).matches("6+");
    }

    @Test
    void choose_twoCamerasThatStayBusy_takeLongTurnsThoughEachMoveRestartsADetector() {
        open(1);
        moving.add("2");
        assertThat(pass(1)).isEqualTo("2");
        moving.add("3");
        assertThat(pass(110)).matches("2{5}3{25}2{20}3{20}2{20}3{20}");
    }

    @Test
    void choose_activityThatWasThereBeforeTheWatching_yieldsToNewAndLeavesItTheTile() {
        moving.addAll(List.of("2", "3", "4", "5"));
        open(1);
        pass(3);
        moving.add("6");
        assertThat(pass(29)).matches("6+");
    }

    @Test
    void choose_motionEvent_countsOnlyForACameraThatIsNotWatched() {
        unwatched.add("4");
        open(1);
        chooser.onEvent("3", Kind.MOTION);
        assertThat(pass(2)).isEqualTo("11");
        chooser.onEvent("4", Kind.MOTION);
        assertThat(pass(2)).isEqualTo("44");
    }

    @Test
    void choose_cameraWithNoPictureYet_isDecodedFirstAndBlocksNoOtherForLong() {
        pictureless.add("5");
        open(1);
        raise("5", 0, false);
        moving.add("3");
        assertThat(pass(9)).matches("1+");
        assertThat(panes()).anyMatch(pane -> "5".equals(pane.camera()) && !pane.isShown());
        assertThat(pass(3)).endsWith("3");
        pictureless.clear();
        assertThat(pass(1)).isEqualTo("5");
    }

    @Test
    void choose_camerasGoingDown_showsOnlyThoseThatWorkAndRepeatsOneIfItMust() {
        open(2);
        assertThat(shown).containsExactly("1", "2", "3");
        down.addAll(List.of("1", "3", "4", "5"));
        raise("1", 90, false);
        raise("6", 90, true);
        pass(2);
        assertThat(Set.copyOf(shown)).containsExactlyInAnyOrder("2", "6");
        down.remove("4");
        pass(7);
        assertThat(shown).containsExactlyInAnyOrder("2", "4", "6");
    }

    static Stream<Consumer<View>> uses() {
        return Stream.of(
                view -> view.enlarge(0, true),
                view -> view.setZoom(0, new Zoom(2, .5, .5)),
                view -> view.setSteering(true),
                view -> view.past().setReplaying(true),
                view -> view.past().lookBack(null),
                view -> view.past().lookBack(List.of("1")));
    }

    @ParameterizedTest
    @MethodSource("uses")
    void choose_whileTheOperatorUsesTheTile_keepsItsCameraEvenFromAnAlarm(Consumer<View> use) {
        open(1);
        views.get(0).select(0);
        use.accept(views.get(0));
        raise("5", 0, false);
        assertThat(pass(30)).matches("1+");
        views.get(0).back();
        assertThat(pass(1)).isEqualTo("5");
    }

    @Test
    void choose_cameraThatItsOwnTileIsReplaying_isShownLive() {
        open(1);
        views.get(0).select(1);
        views.get(0).past().setReplaying(true);
        moving.add("2");
        assertThat(pass(1)).isEqualTo("2");
        assertThat(panes().filter(pane -> pane.is(Pane.Trait.REPLAYING)).map(Pane::slot))
                .containsExactly(1);
    }

    @Test
    void choose_tileBehindAnEnlargedOne_takesNoCameraFromAnotherScreen() {
        open(2);
        views.get(0).enlarge(1, true);
        moving.add("5");
        pass(1);
        assertThat(shown.subList(1, 3)).contains("5");
        views.get(0).back();
        round();
        assertThat(shown).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void choose_atRandom_dwellsShowsDifferentWorkingCamerasAndEndsFair(long seed) {
        Random random = new Random(seed);
        open(1 + (int) seed % 2);
        long[] since = new long[shown.size()];
        int changes = 0;
        for (int i = 0; i < 3000; i++) {
            disturb(random);
            List<String> before = shown;
            round();
            assertThat(shown).doesNotContainNull().doesNotHaveDuplicates();
            for (int tile = 0; tile < since.length; tile++) {
                String camera = shown.get(tile);
                if (!camera.equals(before.get(tile))) {
                    boolean excused = alarms.stream().anyMatch(alarm -> camera.equals(alarm.camera()))
                            || down.contains(before.get(tile));
                    assertThat(excused || now - since[tile] >= ActivityChooser.DWELL_NANOS)
                            .as("dwell in round %d", i)
                            .isTrue();
                    assertThat(down).doesNotContain(camera);
                    since[tile] = now;
                    changes++;
                }
            }
        }
        assertThat(changes).isGreaterThan(20);

        alarms.clear();
        down.clear();
        moving.addAll(CAMERAS);
        pass(90);
        Set<String> seen = new HashSet<>();
        for (int second = 0; second < CAMERAS.size() * 21; second++) {
            pass(1);
            seen.addAll(shown);
        }
        assertThat(seen).containsAll(CAMERAS);
    }

    private void disturb(Random random) {
        String camera = CAMERAS.get(random.nextInt(CAMERAS.size()));
        int chance = random.nextInt(400);
        if (chance < 20) {
            moving.add(camera);
        } else if (chance < 70) {
            moving.remove(camera);
        } else if (chance < 72) {
            chooser.onEvent(camera, Kind.PERSON);
        } else if (chance < 73) {
            raise(camera, random.nextInt(3), false);
        } else if (chance < 78) {
            alarms.clear();
        } else if (chance < 80 && down.size() < 3) {
            down.add(camera);
        } else if (chance < 90) {
            down.remove(camera);
        }
    }
}
