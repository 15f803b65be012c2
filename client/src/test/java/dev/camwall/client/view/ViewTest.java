package dev.camwall.client.view;

import static dev.camwall.client.Walls.load;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.tuning.Presence;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Zoom;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ViewTest {
    private static final long SECOND = 1_000_000_000;
    private static final Size SIZE = new Size(1920, 1080);
    private static final String FILE = """
        cameras: [{name: "{n}", url: "rtsp://nvr.example/{n}", channels: 1-9}]
        layouts:
          - {name: Day, grid: 2x2, tiles: [1, 2, 3, 4]}
          - {name: Spot, grid: 1+5, tiles: [{role: hotspot}, 5, 1, {cycle: [6, 7], every: 5s}]}
          - {name: Night, grid: 1x1, tiles: [8]}
        tour: {every: 20s}
        """;

    private final WallConfig config = load(FILE);
    private final View view = new View(config, config.screens().get(0), 0);
    private long now;

    private void pass(int seconds) {
        for (int i = 0; i < seconds; i++) {
            now += SECOND;
            view.advance(now);
        }
    }

    private void apply(Command... commands) {
        List.of(commands).forEach(view::apply);
    }

    private String cameras(Presence presence) {
        return view.panes(SIZE).stream()
                .filter(pane -> pane.presence() == presence)
                .map(pane -> Objects.toString(pane.camera(), "-"))
                .collect(Collectors.joining());
    }

    @Test
    void tour_asItsTurnRunsOut_connectsThenDecodesThenShowsTheNextLayout() {
        pass(16);
        assertThat(List.of(cameras(Presence.SHOWN), cameras(Presence.READY), cameras(Presence.STANDBY)))
                .containsExactly("1234", "", "5568");
        pass(1);
        assertThat(cameras(Presence.READY)).isEqualTo("556");
        pass(3);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("5516--");
        pass(40);
        assertThat(view.layout()).isEqualTo("Day");
    }

    @Test
    void tour_touchedAtItsLastSecond_waitsAndStillPreparesTheNext() {
        pass(19);
        view.touch(now);
        pass(11);
        assertThat(view.layout()).isEqualTo("Day");
        assertThat(cameras(Presence.READY)).isEqualTo("556");
        pass(1);
        assertThat(view.layout()).isEqualTo("Spot");
    }

    @ParameterizedTest
    @EnumSource(names = {"ENLARGE", "REPLAY", "SOUND"})
    void tour_whileTheOperatorStudiesATile_holdsUntilThatEnds(Command.Action study) {
        apply(new Command.Select(1), study);
        pass(600);
        assertThat(view.layout()).isEqualTo("Day");
        assertThat(view.touring()).isEqualTo(View.Touring.HELD);
        apply(study);
        pass(20);
        assertThat(view.layout()).isEqualTo("Spot");
    }

    @Test
    void showLayout_duringATour_pausesItAndItResumesFromThere() {
        apply(new Command.ShowLayout("Night"));
        pass(100);
        assertThat(view.layout()).isEqualTo("Night");
        apply(Command.Action.TOUR);
        pass(20);
        assertThat(view.layout()).isEqualTo("Day");
        apply(Command.Action.PREVIOUS_LAYOUT);
        assertThat(view.layout()).isEqualTo("Night");
    }

    @Test
    void hotspot_followsTheSelectionEvenThroughACycle_andTakesAFoundCamera() {
        apply(new Command.ShowLayout("Spot"), new Command.Select(3));
        pass(5);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("7517--");
        apply(new Command.Select(0), new Command.Put("9"));
        assertThat(cameras(Presence.SHOWN)).isEqualTo("9517--");
    }

    @Test
    void cycle_zoomed_keepsItsCamera() {
        apply(new Command.ShowLayout("Spot"), new Command.SetZoom(3, new Zoom(2, 0.5, 0.5)));
        pass(7);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("5516--");
    }

    @Test
    void put_withNothingSelected_fillsTheScreenUntilBack() {
        apply(new Command.Put("9"));
        assertThat(List.of(cameras(Presence.SHOWN), cameras(Presence.READY))).containsExactly("9", "1234");
        apply(Command.Action.BACK);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("1234");
    }

    @Test
    void configure_anotherLayoutChanged_keepsTheOperatorsWorkUnlessItNamesALostCamera() {
        apply(new Command.Swap(0, 3), new Command.Put("9"));
        WallConfig next = load(FILE.replace("tiles: [8]", "tiles: [7]"));
        view.configure(next, next.screens().get(0));
        assertThat(cameras(Presence.SHOWN)).isEqualTo("4239");
        next = load(FILE.replace("1-9", "1-8"));
        view.configure(next, next.screens().get(0));
        assertThat(cameras(Presence.SHOWN)).isEqualTo("1234");
    }

    @Property(seed = "5", tries = 150)
    void commands_inAnyOrder_keepTilesApartAndResetRestoresTheFile(@ForAll long seed) {
        View any = new View(config, config.screens().get(0), 0);
        List<Pane> fresh = any.panes(SIZE);
        Random random = new Random(seed);
        for (int step = 1; step <= 60; step++) {
            any.apply(anyCommand(random));
            any.advance(step * SECOND);
            any.setAlarms(random.nextInt(4) == 0 ? alarmsOf("8", "2") : List.of(), random.nextBoolean());
            List<Pane> shown = any.panes(SIZE).stream().filter(Pane::isShown).toList();
            assertThat(shown)
                    .isNotEmpty()
                    .allMatch(pane -> shown.stream()
                                    .filter(other -> other.bounds().overlaps(pane.bounds()))
                                    .count()
                            == 1);
            assertThat(shown.stream()
                            .filter(pane -> pane.is(Pane.Trait.SELECTED))
                            .count())
                    .isLessThanOrEqualTo(1);
            assertThat(shown.stream().anyMatch(pane -> pane.is(Pane.Trait.REPLAYING)))
                    .as("a replay is in sight")
                    .isEqualTo(any.isReplaying());
        }
        any.apply(Command.Action.RESET);
        any.setAlarms(List.of(), false);
        assertThat(any.panes(SIZE)).isEqualTo(fresh);
    }

    private static Command anyCommand(Random random) {
        int slot = random.nextInt(-1, 8);
        return switch (random.nextInt(9)) {
            case 0 -> new Command.Select(slot);
            case 1 -> new Command.Swap(slot, random.nextInt(8));
            case 2 -> new Command.MoveSelection(random.nextInt(-1, 2), random.nextInt(-1, 2), random.nextBoolean());
            case 3 -> new Command.Put(String.valueOf(random.nextInt(11)));
            case 4 -> new Command.SetZoom(slot, new Zoom(2, 0.5, 0.5));
            case 5 ->
                new Command.ShowLayout(List.of("Day", "Spot", "Night", "None").get(random.nextInt(4)));
            default -> List.of(Command.Action.values()).get(random.nextInt(Command.Action.values().length));
        };
    }

    private static List<Alarm> alarmsOf(String... cameras) {
        return Stream.of(cameras)
                .map(camera ->
                        new Alarm(Long.parseLong(camera), camera, List.of("Door"), 0, Instant.EPOCH, Instant.EPOCH, 1))
                .toList();
    }

    @Test
    void alarms_withAlarmTiles_fillThemInOrderAndHoldTheTour() {
        WallConfig next = load(FILE.replace("[1, 2, 3, 4]", "[1, {role: alarm}, 3, {role: alarm}]"));
        view.configure(next, next.screens().get(0));
        view.setAlarms(alarmsOf("9", "3", "7"), false);
        pass(60);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("1933");
        assertThat(view.panes(SIZE).stream()
                        .filter(pane -> pane.is(Pane.Trait.ALARMED))
                        .map(Pane::slot))
                .containsExactly(1, 2, 3);
        view.setAlarms(List.of(), false);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("1-3-");
    }

    @Test
    void alarm_thatTakesOver_givesBackTheEarlierViewAndStaysDismissed() {
        apply(new Command.Select(1), Command.Action.ENLARGE);
        List<Pane> before = view.panes(SIZE);
        view.setAlarms(alarmsOf("9"), true);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("9");
        view.setAlarms(List.of(), true);
        assertThat(view.panes(SIZE)).isEqualTo(before);
        view.setAlarms(alarmsOf("8"), true);
        apply(Command.Action.BACK);
        view.setAlarms(alarmsOf("8"), true);
        assertThat(view.panes(SIZE)).isEqualTo(before);
    }

    @Test
    void alarm_acknowledgedDuringItsReplay_leavesTheReplayUntilItEnds() {
        view.setAlarms(alarmsOf("9"), true);
        apply(Command.Action.REPLAY);
        view.setAlarms(List.of(), true);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("9");
        apply(Command.Action.REPLAY);
        view.setAlarms(List.of(), true);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("1234");
    }

    @Test
    void recall_inANewView_restoresLayoutTilesAndEnlargement() {
        apply(
                new Command.ShowLayout("Spot"),
                new Command.Swap(1, 3),
                new Command.Fill(2, null),
                new Command.ShowCamera("9"));
        View again = new View(config, config.screens().get(0), 0);
        again.recall(view.memory());
        assertThat(again.tileCameras()).containsSequence("6", "", "5");
        assertThat(again.memory()).isEqualTo(view.memory());
        assertThat(again.enlargedCamera()).isEqualTo("9");
    }
}
