package dev.camwall.client.view;

import static dev.camwall.client.Walls.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.command.TileId;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Zoom;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
                .containsExactly("1234", "", "568");
        pass(1);
        assertThat(cameras(Presence.READY)).isEqualTo("56");
        pass(3);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("-516--");
        pass(40);
        assertThat(view.layout()).isEqualTo("Day");
    }

    @Test
    void tour_touchedAtItsLastSecond_waitsAndStillPreparesTheNext() {
        pass(19);
        view.touch(now);
        pass(11);
        assertThat(view.layout()).isEqualTo("Day");
        assertThat(cameras(Presence.READY)).isEqualTo("56");
        pass(1);
        assertThat(view.layout()).isEqualTo("Spot");
    }

    @ParameterizedTest
    @ValueSource(strings = {"enlarge", "replay", "listen"})
    void tour_whileTheOperatorStudiesATile_holdsUntilThatEnds(String how) {
        Consumer<Boolean> study = Map.<String, Consumer<Boolean>>of(
                        "enlarge",
                        on -> view.enlarge(1, on),
                        "replay",
                        view.past()::setReplaying,
                        "listen",
                        view::setListening)
                .get(how);
        view.select(1);
        study.accept(true);
        pass(600);
        assertThat(view.layout()).isEqualTo("Day");
        assertThat(view.snapshot().touring()).isEqualTo(View.Touring.HELD);
        study.accept(false);
        pass(20);
        assertThat(view.layout()).isEqualTo("Spot");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "4", "9"})
    void shrink_afterShowingACamera_bringsBackTheGuardsTilesZoomAndPlayback(String camera) {
        view.edits().fill(0, "7");
        view.setZoom(3, new Zoom(2, 0.5, 0.5));
        view.past().lookBack(null);
        view.select(TileId.NONE);
        List<Pane> before = view.panes(SIZE);

        view.showCamera(camera);
        assertThat(cameras(Presence.SHOWN)).isEqualTo(camera);
        view.shrink(camera);
        view.select(TileId.NONE);

        assertThat(view.panes(SIZE)).isEqualTo(before);
        assertThat(view.past().showsPast()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "9"})
    void shrink_ofACameraThatWasShownForItsVideo_isLiveAgain(String camera) {
        view.past().showPastOf(camera, true);
        view.shrink(camera);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("1234");
        assertThat(view.past().isReplaying()).isFalse();
    }

    @Test
    void shrink_afterAnotherCameraHasComeUp_isRefusedAndLeavesThatOne() {
        view.showCamera("2");
        view.showCamera("9");
        assertThatThrownBy(() -> view.shrink("2")).hasMessage("that camera does not fill this screen");
        assertThat(cameras(Presence.SHOWN)).isEqualTo("9");
    }

    @Test
    void showLayout_duringATour_pausesItAndItResumesFromThere() {
        view.showLayout("Night");
        pass(100);
        assertThat(view.layout()).isEqualTo("Night");
        view.setTouring(true);
        pass(20);
        assertThat(view.layout()).isEqualTo("Day");
        view.step(-1);
        assertThat(view.layout()).isEqualTo("Night");
    }

    @Test
    void hotspot_followsTheSelectionEvenThroughACycle_andTakesAFoundCamera() {
        view.showLayout("Spot");
        view.select(3);
        pass(5);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("7517--");
        view.select(0);
        view.edits().arrange(List.of(0), List.of("9"));
        assertThat(cameras(Presence.SHOWN)).isEqualTo("9517--");
    }

    @Test
    void cycle_zoomed_keepsItsCamera() {
        view.showLayout("Spot");
        view.setZoom(3, new Zoom(2, 0.5, 0.5));
        pass(7);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("-516--");
    }

    @Test
    void showCamera_inNoTile_fillsTheScreenUntilBack() {
        view.showCamera("9");
        assertThat(List.of(cameras(Presence.SHOWN), cameras(Presence.READY))).containsExactly("9", "1234");
        view.back();
        assertThat(cameras(Presence.SHOWN)).isEqualTo("1234");
    }

    @Test
    void configure_anotherLayoutChanged_keepsTheOperatorsWorkUnlessItNamesALostCamera() {
        view.edits().swap(0, 3);
        view.edits().fill(3, "9");
        WallConfig next = load(FILE.replace("tiles: [8]", "tiles: [7]"));
        view.configure(next, next.screens().get(0));
        assertThat(cameras(Presence.SHOWN)).isEqualTo("4239");
        next = load(FILE.replace("1-9", "1-8"));
        view.configure(next, next.screens().get(0));
        assertThat(cameras(Presence.SHOWN)).isEqualTo("1234");
    }

    private static List<Alarm> alarmsOf(String... cameras) {
        return Stream.of(cameras)
                .map(camera -> new Alarm(Long.parseLong(camera), camera, "Door", 0, Instant.EPOCH, 1, false))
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
        view.enlarge(1, true);
        List<Pane> before = view.panes(SIZE);
        view.setAlarms(alarmsOf("9"), true);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("9");
        view.setAlarms(List.of(), true);
        assertThat(view.panes(SIZE)).isEqualTo(before);
        view.setAlarms(alarmsOf("8"), true);
        view.back();
        view.setAlarms(alarmsOf("8"), true);
        assertThat(view.panes(SIZE)).isEqualTo(before);
    }

    @Test
    void alarm_acknowledgedDuringItsReplay_leavesTheReplayUntilItEnds() {
        view.setAlarms(alarmsOf("9"), true);
        view.past().setReplaying(true);
        view.setAlarms(List.of(), true);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("9");
        view.past().setReplaying(false);
        view.setAlarms(List.of(), true);
        assertThat(cameras(Presence.SHOWN)).isEqualTo("1234");
    }

    @Test
    void recall_inANewView_restoresLayoutTilesAndEnlargement() {
        view.showLayout("Spot");
        view.edits().swap(1, 3);
        view.edits().fill(2, null);
        view.showCamera("9");
        View again = new View(config, config.screens().get(0), 0);
        again.recall(view.snapshot().saved());
        assertThat(again.snapshot().tiles()).containsSequence("6", "", "5");
        assertThat(again.snapshot().saved()).isEqualTo(view.snapshot().saved());
        assertThat(again.snapshot().enlargedCamera()).isEqualTo("9");
    }
}
