package dev.camwall.client.wall;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.camera.State;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.TileId;
import dev.camwall.client.journal.Event;
import dev.camwall.client.replay.PlayerStatus;
import dev.camwall.client.replay.evidence.SavedClip;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.view.Past;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.scene.Tile;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Looking back, through the real loop, players and decoders. */
class PastRulesTest {
    private static final String MASK = ", masks: [[[0, 0], [1, 0], [1, 1]]]";
    private static final String FILE = """
            cameras:
              - {name: Yard, url: "rtsp://yard.example/", archive: {kind: frigate, url: "http://nvr.example", name: one}}
              - {name: Dock, url: "rtsp://dock.example/"}
              - {name: Hall, url: "rtsp://hall.example/"}
              - {name: Gate, url: "rtsp://gate.example/"}
            layouts:
              - {name: Day, grid: 2x2, tiles: [Yard, Dock, Hall, {role: alarm}]}
              - {name: Night, grid: 2x1, tiles: [Gate, Dock]}
            alarms: {chime: false, enlarge: true}
            """;

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private final Map<String, FakeRecorder> recorders = new HashMap<>();
    /** Each recorder has a minute from here, a gap of a minute, and another minute. */
    private Instant start;

    @BeforeEach
    void record() {
        start = rig.clock.instant().minusSeconds(3600);
        for (String camera : List.of("Yard", "Dock", "Hall", "Gate", "Porch")) {
            FakeRecorder recorder = new FakeRecorder();
            recorder.recorded.addAll(List.of(new Span(at(0), at(60)), new Span(at(120), at(180))));
            recorders.put(camera, recorder);
        }
        rig.cameras.archives.putAll(recorders);
    }

    private Instant at(double seconds) {
        return start.plusMillis(Math.round(seconds * 1000));
    }

    private Past past() {
        return rig.snapshot().screen(1).past();
    }

    private List<String> inThePast() {
        rig.pass(300);
        return rig.tiles(Tile.Layer.WALL).stream()
                .map(Tile::caption)
                .filter(caption -> caption.tone() == Caption.Tone.REPLAY)
                .map(Caption::name)
                .toList();
    }

    private Tile tileOf(String camera) {
        return rig.tiles(Tile.Layer.WALL).stream()
                .filter(tile -> tile.caption().name().equals(camera))
                .findFirst()
                .orElseThrow();
    }

    /** The clock stands still meanwhile. */
    private void await(String camera, PlayerStatus.State state) {
        eventually(() -> {
            for (int round = 0; round < 10; round++) {
                rig.step();
            }
            assertThat(past().of(camera).orElseThrow().status().state()).isEqualTo(state);
        });
    }

    private void awaitPicture(String camera, Instant taken) {
        eventually(() -> {
            await(camera, PlayerStatus.State.SHOWING);
            assertThat(past().of(camera).orElseThrow().picture()).isEqualTo(taken);
        });
    }

    @Test
    void allTiles_throughLayoutsAndEnlarging_stayAtTheInstantUntilEscape() {
        rig.open(FILE).send(new Command.SetTime(1, at(10.05), 0));
        assertThat(inThePast()).containsExactly("Yard", "Dock", "Hall");
        awaitPicture("Hall", at(10));
        assertThat(rig.snapshot().camera("Hall").state()).isEqualTo(State.IDLE);

        rig.send(Command.Show.layout(1, "Night"));
        assertThat(inThePast()).containsExactly("Gate", "Dock");
        awaitPicture("Gate", at(10));
        rig.send(Command.Show.camera(1, "Hall"));
        assertThat(inThePast()).containsExactly("Hall");
        awaitPicture("Hall", at(10));

        rig.on(new Input.Pressed(Input.Key.ESCAPE, false, false, false));
        assertThat(inThePast()).isEmpty();
        assertThat(rig.tiles(Tile.Layer.WALL)).allMatch(tile -> tile.caption().tone() == Caption.Tone.LIVE);
        eventually(() -> assertThat(recorders.values()).allMatch(recorder -> recorder.openReads() == 0));
    }

    @Test
    void wall_closedInThePastWithABusyWorker_waitsForItsPlayersToEndTheirReads() {
        FakeRecorder yard = recorders.get("Yard");
        yard.silent = true;
        rig.open(FILE).send(new Command.SetTime(1, at(10), 0));
        eventually(() -> assertThat(yard.openReads()).isOne());
        AtomicBoolean ended = new AtomicBoolean();
        yard.onReadOver = () -> {
            takeAMoment();
            ended.set(true);
        };
        rig.occupyWorker(PastRulesTest::takeAMoment);

        rig.close();

        assertThat(ended).isTrue();
    }

    private static void takeAMoment() {
        new CompletableFuture<>()
                .completeOnTimeout(null, 100, TimeUnit.MILLISECONDS)
                .join();
    }

    @Test
    void replay_ofASecondTile_joinsTheFirstAndEachLeavesAlone() {
        rig.open(FILE).pass(12_000);
        rig.send(new Command.Replay(new TileId(1, 0), true));
        rig.send(new Command.SetSpeed(1, 0));
        Instant first = past().at();
        assertThat(Duration.between(first, rig.clock.instant())).isBetween(seconds(9.8), seconds(10.2));

        rig.pass(2000);
        rig.send(new Command.Replay(new TileId(1, 2), true));
        assertThat(inThePast()).containsExactly("Yard", "Hall");
        assertThat(past().at()).isEqualTo(first);
        rig.send(new Command.Replay(new TileId(1, 0), false));
        assertThat(inThePast()).containsExactly("Hall");
        rig.send(new Command.Replay(new TileId(1, 2), false));
        assertThat(past()).isNull();
    }

    private static Duration seconds(double count) {
        return Duration.ofMillis(Math.round(count * 1000));
    }

    @Test
    void chosenCameras_afterAJumpAndOtherLayouts_areTheOnlyOnesInThePast() {
        rig.open(FILE).send(new Command.SetTime(1, at(10), 0, List.of("Dock", "Hall")));
        rig.send(new Command.SetTime(1, at(20), 0));
        assertThat(inThePast()).containsExactly("Dock", "Hall");
        rig.send(Command.Show.layout(1, "Night"));
        assertThat(inThePast()).containsExactly("Dock");

        assertThatThrownBy(() -> rig.send(new Command.SetTime(1, at(30), 0, List.of("Hall"))))
                .hasMessage("this screen shows none of those cameras");
        assertThat(past().at()).isEqualTo(at(20));
        rig.send(Command.Show.camera(1, "Gate"));
        assertThat(past()).isNull();
    }

    @Test
    void steps_fasterThanThePictures_eachMoveOneFrame() {
        rig.open(FILE).send(new Command.SetTime(1, at(10), 0));
        rig.type("...,.");
        awaitPicture("Yard", at(10.3));
        awaitPicture("Dock", at(10.3));
    }

    @Test
    void gapAndFault_leaveTheirTilesBlankAndSayWhy() {
        recorders.get("Dock").fault = new StreamFault(StreamFault.Cause.WRONG_PASSWORD, "401");
        recorders.get("Hall").offset = Duration.ofSeconds(-95);
        rig.open(FILE).send(new Command.SetTime(1, at(59), 0));
        awaitPicture("Yard", at(59));
        rig.pass(300);
        TileTarget withPicture = tileOf("Yard").target();

        rig.send(new Command.SetTime(1, at(90), 0));
        await("Yard", PlayerStatus.State.NO_RECORDING);
        await("Dock", PlayerStatus.State.FAILED);
        eventually(() -> {
            rig.pass(300);
            assertThat(tileOf("Yard").caption().detail())
                    .isEqualTo("No recording\nThe next starts at "
                            + PastCaptions.timeOf(at(120), false, ZonedDateTime.now(rig.clock), Words.ENGLISH));
        });
        assertThat(tileOf("Yard").target()).isNotSameAs(withPicture);
        assertThat(tileOf("Dock").caption().detail()).isEqualTo("Playback failed\nwrong password: 401");
        assertThat(tileOf("Hall").caption().detail()).endsWith("Recorder's clock is 1 min 35 s slow");
    }

    @Test
    void silentRecorder_delaysTheOthersOnlyBriefly() {
        recorders.get("Hall").silent = true;
        rig.open(FILE).send(new Command.SetTime(1, at(10), 1));
        awaitPicture("Yard", at(10));
        rig.pass(1400);
        assertThat(past().at()).isEqualTo(at(10));

        rig.pass(2100);
        assertThat(past().at()).isEqualTo(at(12));
        assertThat(tileOf("Hall").caption().detail()).isNotEmpty();
    }

    @Test
    void fastPlayhead_onReachingThePresent_isLiveWithNoGap() {
        rig.open(FILE).pass(30_000);
        rig.send(new Command.SetTime(1, rig.clock.instant().minusSeconds(20), 8));
        for (String camera : List.of("Yard", "Dock", "Hall")) {
            await(camera, PlayerStatus.State.SHOWING);
        }
        for (int round = 0; round < 32; round++) {
            rig.pass(100);
            assertThat(rig.tiles(Tile.Layer.WALL))
                    .extracting(tile -> tile.caption().tone())
                    .isSubsetOf(Caption.Tone.REPLAY, Caption.Tone.LIVE);
        }
        assertThat(past()).isNull();
    }

    @Test
    void screen_leftInThePast_warnsAndReturnsUnlessItIsUsed() {
        rig.open(FILE).send(new Command.SetTime(1, at(10), 0, List.of("Yard")));
        rig.pass(280_000);
        assertThat(rig.words()).anyMatch(words -> words.startsWith("Back to live in 2"));

        rig.on(new Input.Moved(300, 300));
        rig.pass(299_000);
        assertThat(past()).isNotNull();
        rig.pass(1100);
        assertThat(past()).isNull();
    }

    @Test
    void pausedReplay_ofACameraWithNoRecorder_outlastsTheRingsLength() {
        rig.cameras.archives.clear();
        rig.open(FILE + "replay: {length: 5s}").pass(5000);
        Instant studied = rig.clock.instant().minusSeconds(3);
        rig.send(new Command.SetTime(1, studied, 0, List.of("Dock")));
        rig.pass(20_000);

        Span around = new Span(studied.minusSeconds(1), studied);
        assertThat(rig.wall.archive("Dock").spans(around).join()).containsExactly(around);
        assertThat(rig.wall.archive("Hall").spans(around).join()).isEmpty();
        rig.send(Command.SetTime.live(1));
        rig.pass(2000);
        assertThat(rig.wall.archive("Dock").spans(around).join()).isEmpty();
    }

    @Test
    void replay_ofADeadCamera_stopsAtItsLastPictureAndSkipsNoFurtherThanItsFirst() {
        rig.cameras.archives.clear();
        rig.open(FILE).pass(12_000);
        rig.cameras.set("Yard", FakeCameras.Condition.DOWN);
        rig.pass(20_000);
        Span video = rig.wall
                .archive("Yard")
                .spans(new Span(start, rig.clock.instant()))
                .join()
                .get(0);

        rig.send(new Command.Replay(new TileId(1, 0), true));
        awaitPicture("Yard", video.end().minusNanos(1).minusSeconds(10));
        rig.pass(12_000);
        awaitPicture("Yard", video.end().minusNanos(1));
        rig.type("[[[[");
        awaitPicture("Yard", video.start());
    }

    @Test
    void alarm_whileLookingBack_isLiveInItsTileAndOnCallAndItsRowPlaysItsVideo() {
        rig.open(FILE).pass(8000);
        rig.send(new Command.SetTime(1, at(10), 0));
        Instant raised = rig.clock.instant();
        rig.send(new Command.Raise("Dock", "Door", 0, null, null, null));
        assertThat(inThePast()).containsExactly("Yard", "Dock", "Hall");
        assertThat(rig.tiles(Tile.Layer.WALL))
                .filteredOn(tile -> tile.caption().tone() == Caption.Tone.LIVE)
                .extracting(tile -> tile.caption().name())
                .containsExactly("Dock");
        assertThat(rig.words()).anyMatch(words -> words.contains("Door"));

        rig.send(Command.Show.camera(1, "Dock"));
        assertThat(inThePast()).isEmpty();
        rig.send(new Command.PlayRow(1, rig.snapshot().alarms().open().get(0).id()));
        assertThat(past().speed()).isEqualTo(1);
        assertThat(past().at()).isBetween(raised.minusSeconds(5), raised);
        assertThat(inThePast()).containsExactly("Dock");
    }

    @Test
    void alarm_ofTheCameraThatIsEnlargedInThePast_isLiveOnCallAndTheTimelineTakesItBack() {
        rig.open(FILE).send(new Command.SetTime(1, at(10), 0));
        rig.send(Command.Show.camera(1, "Dock"));
        rig.send(new Command.Raise("Dock", "Door", 0, null, null, null));
        rig.pass(300);
        rig.click("ALARM");
        assertThat(inThePast()).isEmpty();

        rig.send(new Command.SetTime(1, at(20), 0));
        assertThat(inThePast()).containsExactly("Dock");
        awaitPicture("Dock", at(20));
    }

    @Test
    void alarmsVideo_ofACameraThatIsDown_beginsBeforeTheOutageAndWhenForgottenGivesTheScreenBack() {
        rig.open(FILE.replace("enlarge: true", "enlarge: false, offline_after: 30s"))
                .pass(8000);
        Instant cut = rig.clock.instant();
        rig.cameras.set("Dock", FakeCameras.Condition.DOWN);
        rig.pass(40_000);
        rig.type("q ");
        assertThat(past().at()).isBetween(cut.minusSeconds(6), cut.minusSeconds(4));
        assertThat(rig.view().enlargedCamera()).isEqualTo("Dock");

        rig.pass(301_000);
        assertThat(past()).isNull();
        assertThat(rig.view().enlargedCamera()).isNull();
    }

    @Test
    void snapshotsRow_savedInThePast_playsTheMomentOfItsPicture(@TempDir Path folder) {
        rig.open(FILE + "evidence: {folder: '" + folder + "'}").send(new Command.SetTime(1, at(10), 0));
        long row = rig.wall
                .history()
                .begin(Event.Kind.SNAPSHOT, rig.clock.instant(), "Dock", "Dock.png", draft -> {
                    draft.source = SavedClip.sourceOf(new Span(at(30), at(30)));
                    draft.outcome = Event.Outcome.SAVED;
                })
                .id();
        rig.send(new Command.PlayRow(1, row));
        assertThat(past().at()).isBetween(at(25), at(26));
    }

    @ParameterizedTest
    @CsvSource({"-3600", "2"})
    void systemClock_setWhileLookingBack_returnsToLiveAndSaysWhy(int seconds) {
        rig.open(FILE).pass(12_000);
        rig.send(new Command.SetTime(1, rig.clock.instant().minusSeconds(5), 0));
        rig.clock.setCalendar(Duration.ofSeconds(seconds));
        assertThat(inThePast()).isEmpty();
        assertThat(rig.words()).contains("Back to live, as the computer's clock has changed");
    }

    @Test
    void reload_thatEndsAReplay_saysSo() {
        rig.open(FILE).send(new Command.SetTime(1, at(10), 0, List.of("Yard")));
        rig.reload(FILE.replace("name: one", "name: two"));
        assertThat(inThePast()).isEmpty();
        assertThat(rig.words()).contains("Back to live, as the configuration has changed");
    }

    @Test
    void warning_inTheTopRow_staysClearOfTheAlarmStrip() {
        recorders.values().forEach(recorder -> recorder.offset = Duration.ofSeconds(40));
        rig.open(FILE).send(new Command.SetTime(1, at(10), 0));
        awaitPicture("Yard", at(10));
        awaitPicture("Hall", at(10));
        rig.send(new Command.Raise("Gate", "Door", 0, null, null, null));
        rig.pass(300);

        assertThat(tileOf("Yard").bounds().y()).isEqualTo(26);
        assertThat(tileOf("Yard").caption().detail()).isEqualTo("Recorder's clock is 40 s fast");
    }

    @Test
    void bands_underTheClockATroubleAndTheSelection_stayClear() {
        rig.open(FILE.replace("2x2", "4x1").replace("chime: false", "chime: true") + "clock: true");
        rig.send(new Command.Chime(false));
        rig.send(new Command.SetTime(1, at(10), 0));
        rig.send(new Command.Select(new TileId(1, 1)));
        rig.pass(300);

        assertThat(rig.words()).anyMatch(words -> words.contains("chime is switched off"));
        assertThat(rig.words()).noneMatch(words -> words.startsWith("2026-"));
        assertThat(rig.shapes())
                .filteredOn(shape -> shape instanceof Shape.Box box && box.argb() == Theme.ALERT)
                .allMatch(shape -> ((Shape.Box) shape).area().bottom()
                        <= tileOf("Yard").bounds().y());
        assertThat(rig.shapes())
                .filteredOn(Shape.Outline.class::isInstance)
                .singleElement()
                .matches(shape -> ((Shape.Outline) shape).area().y()
                        >= tileOf("Yard").bounds().y() + 34);
    }

    @Test
    void clipsRow_playsTheSavedFileAndStopsAtItsEnd(@TempDir Path folder) {
        rig.cameras.archives.clear();
        String file = FILE + "replay: {length: 2s}\nevidence: {folder: '" + folder + "'}";
        rig.open(file).pass(2000);
        rig.send(new Command.Clip("Dock", null));
        rig.pass(10_000);
        rig.reload(file.replace("name: Dock", "name: Dock" + MASK));
        Event row = rig.rows().stream()
                .filter(each -> each.kind() == Event.Kind.CLIP)
                .findFirst()
                .orElseThrow();

        rig.send(new Command.PlayRow(1, row.id()));
        await("Dock", PlayerStatus.State.SHOWING);
        rig.pass(5000);
        await("Dock", PlayerStatus.State.SHOWING);
        assertThat(past().isPaused()).isTrue();
        assertThat(tileOf("Dock").caption().headline()).startsWith("CLIP");
        assertThat(tileOf("Dock").treatment().masks()).hasSize(1);

        rig.send(new Command.SetTime(1, rig.clock.instant().minusSeconds(1), 0));
        await("Dock", PlayerStatus.State.SHOWING);
        assertThat(past().clip()).as("a time outside the clip").isNull();
    }

    @Test
    void mask_addedInThePast_coversThePictureInTheNextScene() {
        rig.open(FILE).send(new Command.SetTime(1, at(10), 0));
        awaitPicture("Yard", at(10));
        rig.pass(300);
        rig.reload(FILE.replace("name: Yard", "name: Yard" + MASK));
        assertThat(tileOf("Yard").treatment().masks()).hasSize(1);
    }

    /** Each edit also takes the mask out of the file. */
    @ParameterizedTest
    @CsvSource({"Yard, Yard, Yard", "Yard, Porch, Porch", "yard.example, other.example, Yard"})
    void recording_whoseCameraIsUnmaskedRenamedOrRepointed_keepsItsMask(String from, String to, String camera) {
        rig.open(FILE.replace("name: Yard", "name: Yard" + MASK)).send(new Command.SetTime(1, at(10), 0));
        awaitPicture("Yard", at(10));
        rig.pass(300);

        rig.reload(FILE.replace(from, to));
        awaitPicture(camera, at(10));
        rig.pass(300);
        assertThat(tileOf(camera).treatment().masks()).hasSize(1);
        rig.send(Command.SetTime.live(1));
        rig.pass(1000);
        assertThat(tileOf(camera).treatment().masks()).isEmpty();
    }

    @Test
    void name_givenToAnotherSourceAndRecording_neverShowsTheOldPictureWithoutItsMask() {
        rig.open(FILE.replace("name: Yard", "name: Yard" + MASK)).send(new Command.SetTime(1, at(10), 0));
        awaitPicture("Yard", at(10));
        rig.pass(300);
        TileTarget old = tileOf("Yard").target();
        rig.cameras.archives.put("Yard", new FakeRecorder());

        rig.reload(FILE.replace("yard.example", "other.example").replace("name: one", "name: two"));
        for (int round = 0; round < 5; round++) {
            assertThat(rig.scene().tiles())
                    .noneMatch(tile ->
                            tile.target() == old && tile.treatment().masks().isEmpty());
            rig.pass(100);
        }
        await("Yard", PlayerStatus.State.NO_RECORDING);
    }

    @Test
    void entry_thatNamesAMaskedCamerasRecording_hasItsMasks() {
        rig.open(FILE.replace("name: Yard", "name: Yard" + MASK)).send(new Command.SetTime(1, at(10), 0));
        rig.cameras.archives.put("Dock", new FakeRecorder());
        rig.reload(FILE.replace("name: Yard", "name: Yard" + MASK)
                .replace("name: Dock", "name: Dock, archive: {kind: frigate, url: 'http://NVR.example/', name: one}"));
        await("Dock", PlayerStatus.State.NO_RECORDING);
        rig.pass(300);
        assertThat(tileOf("Dock").treatment().masks()).hasSize(1);
        assertThat(tileOf("Hall").treatment().masks()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "2026-10-25T00:30:00Z, 02:30:00 UTC+02:00",
        "2026-10-25T01:30:00Z, 02:30:00 UTC+01:00",
        "2026-10-25T02:30:00Z, 03:30:00",
        "2026-10-24T21:59:59Z, 2026-10-24 23:59:59"
    })
    void captionsTime_onAnotherDayOrInTheRepeatedHour_saysWhich(Instant taken, String words) {
        assertThat(PastCaptions.timeOf(
                        taken, false, ZonedDateTime.parse("2026-10-25T12:00+01:00[Europe/Berlin]"), Words.ENGLISH))
                .isEqualTo(words);
    }
}
