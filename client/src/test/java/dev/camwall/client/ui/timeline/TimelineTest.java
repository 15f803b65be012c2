package dev.camwall.client.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.TileId;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.journal.Event;
import dev.camwall.client.view.Past;
import dev.camwall.client.wall.FakeScreen;
import dev.camwall.client.wall.LoopRig;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.window.Viewport;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The timeline as an operator works it, on the real loop. */
class TimelineTest {
    private static final TimelineLayout LAYOUT = TimelineLayout.of(new Viewport(FakeScreen.SIZE, 1, false, true));
    private static final Instant NOON = Instant.parse("2026-03-02T12:00:00Z");
    private static final Span MORNING = new Span(NOON.minusSeconds(2400), NOON.minusSeconds(1200));

    /** It lists one recording and has no pictures, or does not answer at all. */
    private static final class Recorder implements Archive {
        final List<CompletableFuture<List<Span>>> searches = new CopyOnWriteArrayList<>();
        volatile boolean answers = true;

        @Override
        public CompletableFuture<List<Span>> spans(Span within) {
            CompletableFuture<List<Span>> search = new CompletableFuture<>();
            searches.add(search);
            if (answers) {
                search.complete(MORNING.within(within).stream().toList());
            }
            return search;
        }

        @Override
        public void read(Span span, Frames frames, ReadBuffer into) {
            if (answers) {
                into.end(null);
            }
        }
    }

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private final Recorder yard = new Recorder();
    private final Recorder dock = new Recorder();

    @BeforeEach
    void open(@TempDir Path evidence) {
        rig.cameras.archives.putAll(Map.of("Yard", yard, "Dock", dock));
        rig.open("""
                cameras:
                  - {name: Yard, url: "rtsp://yard.example/"}
                  - {name: Dock, url: "rtsp://dock.example/"}
                layouts: [{name: Day, grid: 2x1, tiles: [Yard, Dock]}]
                alarms: {enlarge: false}
                evidence: {folder: '%s'}
                """.formatted(evidence));
    }

    private void press(Input.Key... keys) {
        for (Input.Key key : keys) {
            rig.on(new Input.Pressed(key, false, false, false));
        }
    }

    private @Nullable Past pastOrNull() {
        return rig.snapshot().screen(1).past();
    }

    private Past past() {
        return Objects.requireNonNull(pastOrNull());
    }

    private int bottomOfTiles() {
        return rig.tiles(Tile.Layer.WALL).stream()
                .mapToInt(tile -> tile.bounds().bottom())
                .max()
                .orElseThrow();
    }

    private List<Rect> boxesIn(int band) {
        return rig.shapes()
                .filter(Shape.Box.class::isInstance)
                .map(Shape.Box.class::cast)
                .filter(box -> box.argb() != Theme.PANEL)
                .map(Shape.Box::area)
                .filter(area -> area.y() == LAYOUT.band(band).y()
                        && area.height() == LAYOUT.band(band).height())
                .toList();
    }

    private static Input.Moved onTrack(int x) {
        return new Input.Moved(x, LAYOUT.band(0).y());
    }

    @Test
    void drag_fromOneEndOfARecordingToTheOther_scrubsAllTilesAndPlaysOnFromThere() {
        rig.on(new Input.Moved(5, 5));
        rig.click("Look back");
        rig.pass(300);
        assertThat(bottomOfTiles()).isEqualTo(LAYOUT.area().y());
        Rect video = boxesIn(0).get(0);

        rig.on(onTrack(video.x()), new Input.Clicked(false, true));
        assertThat(past().at())
                .isBetween(MORNING.start().minusSeconds(3), MORNING.start().plusSeconds(3));
        rig.on(onTrack(video.right()));
        assertThat(past().at())
                .isBetween(MORNING.end().minusSeconds(3), MORNING.end().plusSeconds(3));
        assertThat(past().speed()).isZero();
        rig.on(new Input.Clicked(false, false));
        assertThat(past().speed()).isEqualTo(1);
        assertThat(past().cameras()).hasSize(2);

        press(Input.Key.ESCAPE);
        rig.pass(300);
        assertThat(pastOrNull()).isNull();
        assertThat(bottomOfTiles()).isEqualTo(FakeScreen.SIZE.height());
    }

    @Test
    void setTime_byAProgram_movesNoTileUntilSomebodyComes() {
        rig.send(new Command.SetTime(1, MORNING.start(), 0));
        rig.pass(300);
        assertThat(bottomOfTiles()).isEqualTo(FakeScreen.SIZE.height());
        assertThat(rig.words()).contains("Timeline  (F2)");

        rig.on(new Input.Moved(5, 5));
        rig.pass(300);
        assertThat(bottomOfTiles()).isEqualTo(LAYOUT.area().y());
        assertThat(rig.words()).contains("Mon 2 Mar  11:20:00");
    }

    @Test
    void wheel_spunOutToWeeks_dropsOvertakenSearchesAndASlowRecorderCostsOnlyItself() {
        dock.answers = false;
        press(Input.Key.F2);
        rig.on(onTrack(LAYOUT.track().right() - 100));
        IntStream.range(0, 30).forEach(notch -> rig.on(new Input.Scrolled(-1)));
        rig.pass(400);

        assertThat(rig.words()).contains("42 days", "Mon 23 Feb", "Searching…");
        assertThat(boxesIn(0)).isNotEmpty();
        assertThat(dock.searches).hasSize(2);
        assertThat(dock.searches.get(0)).isCancelled();

        dock.searches.get(1).completeExceptionally(new FaultException(StreamFault.Cause.REFUSED, "nothing listens"));
        rig.pass(5000);
        assertThat(rig.words()).anyMatch(words -> words.contains("Dock") && words.contains("nothing listens"));
        assertThat(dock.searches).hasSize(2);
    }

    @Test
    void goTo_typedTimeThenADayOfTheCalendar_arrivesAtEach() {
        press(Input.Key.F3);
        rig.type("yesterday 2:10");
        press(Input.Key.DOWN, Input.Key.ENTER);
        assertThat(past().at()).isEqualTo("2026-03-01T14:10:00Z");

        press(Input.Key.F3, Input.Key.RIGHT, Input.Key.ENTER);
        assertThat(past().at()).as("the day's first video").isEqualTo(MORNING.start());
    }

    @Test
    void speed_changedReversedAndPaused_isKeptAcrossThePause() {
        rig.send(new Command.SetTime(1, MORNING.start(), 1));
        press(Input.Key.F8, Input.Key.F8, Input.Key.F6);
        assertThat(past().speed()).isEqualTo(-4);
        rig.type(" ");
        assertThat(past().speed()).isZero();
        rig.type(" ");
        assertThat(past().speed()).isEqualTo(-4);
        rig.pass(300);
        rig.click("¼×");
        press(Input.Key.F7);
        assertThat(past().speed()).isEqualTo(-0.25);
    }

    @Test
    void tiles_oneUnticked_isLiveWhileTheOtherStays() {
        rig.send(new Command.SetTime(1, MORNING.start(), 0));
        rig.on(new Input.Moved(5, 5));
        rig.pass(300);
        rig.click("All tiles");
        press(Input.Key.DOWN, Input.Key.ENTER);

        assertThat(past().cameras()).extracting(Past.Track::camera).containsExactly("Dock");
        assertThat(past().at()).isEqualTo(MORNING.start());
    }

    @Test
    void export_endDraggedAndTimeTyped_showsItsProgressUntilItIsCancelled() {
        dock.answers = false;
        rig.send(new Command.SetTime(1, MORNING.start(), 0));
        press(Input.Key.F4);
        rig.pass(300);
        rig.type("Van");
        rig.on(onTrack(LAYOUT.track().right() - 1), new Input.Clicked(false, true), new Input.Clicked(false, false));
        assertThat(rig.words()).contains("2026-03-02 11:19:30", "2026-03-02 11:22:29");
        press(Input.Key.TAB);
        rig.type("25:00");
        press(Input.Key.ENTER);
        assertThat(rig.words()).contains("From: There is no such date or time");
        IntStream.range(0, 5).forEach(letter -> press(Input.Key.BACKSPACE));
        rig.type("11:15");
        press(Input.Key.TAB, Input.Key.TAB);
        rig.type(" ");
        assertThat(rig.words()).contains("7 min 29 s of 1 camera, from 11:15:00");

        press(Input.Key.ENTER, Input.Key.ESCAPE);
        rig.pass(3000);
        assertThat(rig.rows())
                .filteredOn(row -> row.kind() == Event.Kind.CLIP)
                .extracting(row -> row.camera() + ": " + row.note())
                .containsExactly("Dock: Van");
        assertThat(rig.words()).anyMatch(words -> words.startsWith("Export"));

        Rect cross = rig.shapes()
                .filter(shape -> shape instanceof Shape.Symbol symbol && symbol.icon() == Icon.CLOSE)
                .map(shape -> ((Shape.Symbol) shape).area())
                .findFirst()
                .orElseThrow();
        rig.on(new Input.Moved(cross.x(), cross.y()), new Input.Clicked(false, true), new Input.Clicked(false, false));
        Patience.eventually(() -> {
            rig.pass(100);
            assertThat(rig.rows())
                    .noneMatch(row -> row.kind() == Event.Kind.CLIP && row.outcome() == Event.Outcome.OPEN);
        });
    }

    @Test
    void activity_olderThanTheTimelineShows_isReachedByItsKeysAndDrawnAsABand() {
        Instant atYard = NOON.minus(Duration.ofDays(9));
        Instant atDock = NOON.minusSeconds(1500);
        rig.journal().putActivity("Yard", new Span(atYard, atYard.plusSeconds(60)));
        rig.journal().putActivity("Dock", new Span(atDock, atDock.plusSeconds(120)));
        Consumer<Input.Key> withShift = key -> {
            rig.on(new Input.Pressed(key, true, false, false));
            rig.pass(500);
        };

        withShift.accept(Input.Key.F9);
        assertThat(past().at()).isBetween(atDock.minusSeconds(3), atDock.minusSeconds(2));
        assertThat(boxesIn(Bands.OF_ACTIVITY))
                .singleElement()
                .satisfies(
                        box -> assertThat(box.width()).isCloseTo(LAYOUT.track().width() / 30, within(1)));

        withShift.accept(Input.Key.F9);
        assertThat(past().at()).isBetween(atYard.minusSeconds(3), atYard.minusSeconds(2));
        assertThat(boxesIn(Bands.OF_ACTIVITY)).hasSize(1);
        withShift.accept(Input.Key.F10);
        assertThat(past().at()).isBetween(atDock.minusSeconds(3), atDock.minusSeconds(2));

        rig.send(new Command.Select(new TileId(1, 1)));
        withShift.accept(Input.Key.F9);
        assertThat(rig.words()).contains("No earlier activity at Dock");
    }

    @Test
    void gap_nextRecordingIsOffered_andAClickGoesThere() {
        rig.send(new Command.SetTime(1, MORNING.start().minusSeconds(600), 0));
        Patience.eventually(() -> {
            rig.pass(100);
            assertThat(rig.words()).contains("Next recording");
        });
        rig.on(new Input.Moved(5, 5));
        rig.pass(300);
        rig.click("Next recording");

        assertThat(past().at()).isEqualTo(MORNING.start());
    }

    @ParameterizedTest
    @ValueSource(strings = {"key", "strip", "history", "mark", "previous"})
    void alarm_fromEachPlace_playsFromJustBeforeIt(String place) {
        Instant raised = rig.clock.instant();
        rig.send(new Command.Raise("Dock", "Door forced", 0, null, null, null));
        rig.pass(2000);
        switch (place) {
            case "key" -> rig.type("q");
            case "strip" -> rig.click("Play video");
            case "history" -> {
                rig.type("hforced");
                press(Input.Key.ENTER);
            }
            case "previous" -> {
                press(Input.Key.F9);
                rig.pass(100);
            }
            default -> {
                press(Input.Key.F2);
                rig.pass(300);
                Rect mark = boxesIn(Bands.OF_EVENTS).get(0);
                rig.on(new Input.Moved(mark.x() + 1, mark.y()));
                assertThat(rig.words()).anyMatch(words -> words.endsWith("Alarm at Dock: Door forced"));
                rig.on(new Input.Clicked(false, true), new Input.Clicked(false, false));
            }
        }
        assertThat(past().at()).isEqualTo(raised.minusSeconds(5));
        assertThat(past().of("Dock")).isPresent();
    }
}
