package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.GroupAnswer;
import dev.camwall.client.command.Sender;
import dev.camwall.client.command.TileId;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.journal.Event;
import dev.camwall.client.wall.FakeCameras.Condition;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.scene.Tile;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a guard does with alarms, through the real loop and controls. */
class AlarmRulesTest {
    private static final String FILE = """
            cameras:
              - {name: Gate, url: "rtsp://nvr.example/1"}
              - {name: Hall, url: "rtsp://nvr.example/2"}
              - {name: Dome, url: "onvif://dome.example"}
            layouts: [{name: A, grid: 2x2, tiles: [Gate, Hall, {role: alarm}, {role: alarm}]}]
            alarms: {chime: false, offline_after: 5s}
            """;
    private static final Input ENTER = new Input.Pressed(Input.Key.ENTER, false, false, false);

    @RegisterExtension
    final LoopRig rig = new LoopRig().open(FILE);

    private String raise(String camera, String text, int priority) {
        return rig.send(new Command.Raise(camera, text, priority, null, null, null))
                .result();
    }

    private Stream<String> open() {
        return rig.snapshot().alarms().open().stream().map(alarm -> alarm.camera() + ": " + alarm.text());
    }

    private Stream<Event> rows(Event.Kind kind) {
        return rig.rows().stream().filter(row -> row.kind() == kind);
    }

    private void motionAndDoor() {
        raise("Gate", "Door", 5);
        raise("Hall", "Motion", 0);
        rig.pass(1100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"k", "z"})
    void key_pressedTwice_answersOneAlarm(String key) {
        motionAndDoor();
        rig.type(key);
        rig.pass(200);
        rig.type(key);
        assertThat(open()).containsExactly("Hall: Motion");
        assertThat(rig.words()).anyMatch(words -> words.startsWith("Not answered"));

        rig.pass(1000);
        rig.type(key);
        assertThat(open()).isEmpty();
        assertThat(rows(Event.Kind.ALARM)).extracting(Event::by).containsOnly("screen 1");
    }

    @Test
    void strip_whileLookingBack_hasRoomOfItsOwnUntilTheScreenIsLive() {
        raise("Gate", "Door", 5);
        rig.send(new Command.ShowVideo(1, "Gate", rig.clock.instant()));
        Patience.eventually(() -> {
            rig.pass(100);
            assertThat(rig.tiles(Tile.Layer.WALL)).singleElement().satisfies(tile -> {
                assertThat(tile.caption().tone()).isEqualTo(Caption.Tone.REPLAY);
                assertThat(tile.bounds().y()).isEqualTo(26);
            });
        });
        assertThat(rig.shapes())
                .contains(new Shape.Box(new Rect(0, 0, rig.scene().size().width(), 26), 0, Theme.ALARM));

        rig.send(Command.SetTime.live(1));
        rig.pass(300);
        assertThat(rig.tiles(Tile.Layer.WALL))
                .singleElement()
                .matches(tile -> tile.bounds().y() == 0);
    }

    @Test
    void stripsButton_doubleClicked_answersOneAlarm() {
        motionAndDoor();
        rig.click("Acknowledge");
        rig.on(new Input.Clicked(false, true), new Input.Clicked(false, false));
        assertThat(open()).containsExactly("Hall: Motion");
    }

    @ParameterizedTest
    @CsvSource({"Gate, false", "Hall, false", "Gate, true", "Hall, true"})
    void panic_thatComesJustBeforeTheKey_isNotAnswered(String camera, boolean enlarge) {
        rig.open(FILE.replace("chime: false", "chime: false, enlarge: " + enlarge));
        raise("Hall", "Motion", 0);
        rig.pass(3000);
        raise(camera, "Panic", 100);
        rig.pass(100);
        rig.type("k");
        assertThat(open()).contains(camera + ": Panic");
    }

    @Test
    void key_withAnAlarmsTileSelected_answersThatOneAndTheStripsButtonItsOwn() {
        motionAndDoor();
        rig.on(new Input.Moved(1200, 300), new Input.Clicked(false, true), new Input.Clicked(false, false));
        assertThat(rig.words()).contains("K, Z: Motion", "Acknowledge");
        rig.type("kk");
        assertThat(open()).containsExactly("Gate: Door");

        raise("Hall", "Motion", 0);
        rig.pass(1100);
        rig.click("Acknowledge");
        assertThat(open()).containsExactly("Hall: Motion");
    }

    @Test
    void key_afterGoingToAnAlarm_answersItThoughAnotherHasTakenTheStrip() {
        raise("Dome", "Motion", 0);
        rig.type("g");
        raise("Gate", "Panic", 100);
        rig.pass(1100);
        rig.type("k");
        assertThat(open()).containsExactly("Gate: Panic");
    }

    @Test
    void answer_undoneAndGivenAgainWithANote_leavesNoSnoozeAndOneRow() {
        raise("Gate", "Door", 5);
        rig.pass(1100);
        rig.type("zu");
        assertThat(open()).containsExactly("Gate: Door");
        assertThat(rig.snapshot().alarms().snoozes()).isEmpty();

        rig.pass(1100);
        rig.type("kjA cat, ok");
        rig.on(ENTER);
        assertThat(rows(Event.Kind.ALARM))
                .extracting(Event::outcome, Event::note)
                .containsExactly(tuple(Event.Outcome.ACKNOWLEDGED, "A cat, ok"));
    }

    @Test
    void alarm_answeredByItsIdTwice_isRefusedTheSecondTime() {
        motionAndDoor();
        Command first = new Command.AcknowledgeAlarm(
                rig.snapshot().alarms().open().get(0).id(), "Seen");
        rig.send(first);
        assertThatThrownBy(() -> rig.send(first)).hasMessage("that alarm is not open");
        assertThat(open()).containsExactly("Hall: Motion");
        assertThat(rig.toldGroups).containsExactly(new GroupAnswer("Gate", "Door", 5, null));
    }

    @Test
    void answer_fromAnotherWall_meansOnlyItsTextAtItsPriority() {
        raise("Gate", "Motion", 0);
        raise("Gate", "Motion", 90);
        raise("Gate", "Wind", 0);
        var unused = rig.wall.send(new Command.Acknowledge("Gate", "Motion", 0, null), Sender.MQTT_GROUP);
        unused = rig.wall.send(new Command.Snooze("Hall", null, "Motion", 0), Sender.MQTT_GROUP);
        rig.step();
        assertThat(open()).containsExactly("Gate: Motion", "Gate: Wind");
        assertThat(List.of(raise("Hall", "Motion", 0), raise("Hall", "Fire", 0), raise("Hall", "Motion", 1)))
                .containsExactly("snoozed", "raised", "raised");
        assertThat(rig.toldGroups).isEmpty();
    }

    private void follow(GroupAnswer answer, long givenNanos) {
        var unused = rig.wall.send(new Command.FollowGroup(answer, givenNanos), Sender.MQTT_GROUP);
        rig.step();
    }

    @Test
    void answer_fromAnotherWallThatComesLate_sparesLaterTriggersAndSnoozesOnlyForTheRest() {
        raise("Gate", "Old", 0);
        raise("Gate", "Repeated", 0);
        long given = rig.clock.nanos();
        rig.pass(2000);
        raise("Gate", "Repeated", 0);
        raise("Gate", "New", 0);
        follow(new GroupAnswer("Gate", null, 100, Duration.ofSeconds(3)), given);
        assertThat(open()).containsExactly("Gate: Repeated", "Gate: New");
        assertThat(raise("Gate", "Old", 0)).isEqualTo("snoozed");
        rig.pass(1500);
        assertThat(raise("Gate", "Old", 0)).isEqualTo("raised");
    }

    @Test
    void undo_ofAGroup_isPassedOnAndOpensOnlyWhatThatAnswerClosed() {
        raise("Gate", "Door", 5);
        long id = rig.snapshot().alarms().open().get(0).id();
        rig.send(new Command.AcknowledgeAlarm(id, null));
        rig.pass(9000);
        follow(new GroupAnswer("Gate", "Door", 5, null, Duration.ofSeconds(1)), rig.clock.nanos());
        assertThat(open()).isEmpty();
        follow(new GroupAnswer("Gate", "Door", 5, null, Duration.ofSeconds(9)), rig.clock.nanos());
        assertThat(open()).containsExactly("Gate: Door");

        rig.send(new Command.SnoozeAlarm(id, Duration.ofMinutes(1)));
        rig.send(new Command.Reopen(id));
        assertThat(rig.toldGroups)
                .extracting(GroupAnswer::snooze, told -> told.undoneAfter() != null)
                .containsExactly(
                        tuple(null, false),
                        tuple(Duration.ofMinutes(1), false),
                        tuple(null, true),
                        tuple(Duration.ZERO, false));
    }

    @Test
    void key_justAfterAProgramHasShownAnotherAlarmsCamera_answersNothing() {
        motionAndDoor();
        rig.send(Command.Show.camera(1, "Hall"));
        rig.pass(100);
        rig.type("k");
        assertThat(open()).hasSize(2);
    }

    @Test
    void event_thatBecomesMoreUrgentUnderTheSameId_isNoDuplicate() {
        assertThat(IntStream.of(0, 100, 100)
                        .mapToObj(priority -> rig.send(new Command.Raise("Gate", "Person", priority, "e1", null, null))
                                .result()))
                .containsExactly("raised", "raised", "duplicate");
    }

    @Test
    void cameras_thatSwapTheirNames_keepTheirOwnAlarms() {
        motionAndDoor();
        rig.reload(FILE.replace("name: Gate", "name: X")
                .replace("name: Hall", "name: Gate")
                .replace("name: X", "name: Hall"));
        assertThat(open()).containsExactly("Hall: Door", "Gate: Motion");
        assertThat(rows(Event.Kind.ALARM)).extracting(Event::words).containsExactly("Hall: Door", "Gate: Motion");
    }

    @Test
    void camera_snoozedTwice_stillRaisesAPanicAndShowsASnoozeThatAClickEnds() {
        raise("Gate", "Motion", 0);
        rig.send(new Command.Snooze("Gate", null));
        rig.send(new Command.Snooze("Gate", null));
        assertThat(List.of(
                        raise("Gate", "Motion", 0),
                        raise("Gate", "Wind", 0),
                        raise("Gate", "Door", 1),
                        raise("Gate", "Panic", 100)))
                .containsExactly("snoozed", "snoozed", "raised", "raised");

        rig.click("Snoozed 1");
        assertThat(open()).containsExactly("Gate: Panic", "Gate: Door");
        assertThat(raise("Gate", "Motion", 0)).isEqualTo("raised");
        assertThat(rig.words()).noneMatch(words -> words.startsWith("Snoozed 1"));
    }

    @Test
    void camera_thatDiesWithItsMotionSnoozed_raisesItsOutageAndLaterCutsJoinOnlyAnOpenAlarm() {
        raise("Gate", "Motion", 0);
        rig.send(new Command.Snooze("Gate", null));
        rig.cameras.set("Gate", Condition.DOWN);
        rig.pass(9000);
        assertThat(open()).containsExactly("Gate: Camera down: refused");

        rig.cameras.set("Hall", Condition.DOWN);
        rig.pass(9000);
        assertThat(open()).containsExactly("Gate: 2 cameras down on nvr.example: Gate, Hall");
    }

    @Test
    void missedAlarms_untilTheyAreRead_areCountedThroughARestart() {
        motionAndDoor();
        rig.pass(301_000);
        rig.restartAfter(Duration.ofHours(1));
        assertThat(rig.words()).contains("2 ALARMS WERE MISSED", "2 missed").doesNotContain("No alarm");

        raise("Gate", "Late", 0);
        rig.pass(299_000);
        rig.type("h");
        rig.pass(1500);
        assertThat(rig.words().filter("Missed: nobody answered"::equals)).hasSize(3);
        rig.on(ENTER);
        assertThat(rig.words()).as("the one that has only just been listed").contains("1 ALARM WAS MISSED");
        assertThat(rows(Event.Kind.ALARM)).extracting(Event::by).containsExactly("screen 1", "screen 1", "");
    }

    @Test
    void sender_whoseClockIsSlow_isNamedOnTheWallAndListed() {
        for (int i = 0; i < 3; i++) {
            rig.send(new Command.Raise(
                    "Gate", "Door", 0, null, rig.clock.instant().minusSeconds(65), null));
        }
        rig.pass(200);
        assertThat(rig.words())
                .contains("⚠ An alarm for Gate was ignored, as it is dated 1 min 5 s ago: check its sender's clock");
        assertThat(rows(Event.Kind.IGNORED))
                .extracting(Event::outcome, Event::count)
                .containsExactly(tuple(Event.Outcome.TOO_OLD, 3));
        assertThat(rows(Event.Kind.TROUBLE)).hasSize(1);
    }

    @Test
    void trigger_forACameraThatTheWallLacks_isRefusedAndListed() {
        assertThatThrownBy(() -> raise("Cellar", "Water", 50)).hasMessage("no camera has that name");
        assertThat(rows(Event.Kind.IGNORED))
                .extracting(Event::words, Event::outcome)
                .containsExactly(tuple("Cellar: Water", Event.Outcome.NO_CAMERA));
    }

    @Test
    void alarm_whoseCameraIsRemoved_staysUntilItIsAnswered() {
        raise("Dome", "Tampering", 20);
        rig.reload(FILE.replaceAll(".*Dome.*\n", ""));
        rig.pass(2000);
        assertThat(rig.words()).contains("ALARM   Dome: Tampering");
        rig.type("k");
        assertThat(rows(Event.Kind.ALARM)).extracting(Event::outcome).containsExactly(Event.Outcome.ACKNOWLEDGED);
    }

    @Test
    void camera_renamed_keepsItsAlarmSnoozeRingAndHistory() {
        raise("Gate", "Motion", 0);
        rig.send(new Command.Snooze("Gate", null));
        raise("Gate", "Door", 5);
        rig.pass(5000);
        rig.reload(FILE.replace("Gate", "Porch"));

        assertThat(open()).containsExactly("Porch: Door");
        assertThat(raise("Porch", "Motion", 0)).isEqualTo("snoozed");
        assertThat(rig.rows()).extracting(Event::camera).containsOnly("Porch");
        try (Recording kept = rig.wall.cameras().get(0).ring().hold().orElseThrow()) {
            assertThat(kept.size()).isGreaterThan(50);
        }
    }

    @Test
    void replay_inAnAlarmTile_staysWhenAlarmsComeAndAreAnswered() {
        raise("Hall", "Motion", 0);
        rig.pass(3000);
        rig.send(new Command.Replay(new TileId(1, 2), true));
        rig.type(" ");
        raise("Gate", "Panic", 100);
        rig.pass(1100);
        rig.type("k");
        rig.pass(1000);

        assertThat(open()).containsExactly("Gate: Panic");
        assertThat(rig.view().tiles()).containsExactly("Gate", "Hall", "Hall", "Gate");
        assertThat(rig.tiles(Tile.Layer.WALL))
                .filteredOn(tile -> tile.caption().tone() == Caption.Tone.REPLAY)
                .extracting(tile -> tile.caption().name())
                .containsExactly("Hall");
        rig.type("r");
        assertThat(rig.view().tiles()).containsExactly("Gate", "Hall", "Gate", "");
    }

    @Test
    void chime_mutedOnAQuietWall_showsAndIsListedUntilItIsOnAgain() {
        rig.open(FILE.replace("chime: false", "chime: true")).type("b");
        rig.pass(60_000);
        assertThat(rig.words()).contains("⚠ The alarm chime is switched off; B switches it on");
        rig.type("b");
        rig.pass(200);
        assertThat(rig.wall.troubles()).isEmpty();
        assertThat(rows(Event.Kind.TROUBLE)).extracting(Event::outcome).containsExactly(Event.Outcome.RECOVERED);
    }

    @Test
    void cameraEvents_thatStopArriving_areATroubleUntilTheyAreBack() {
        rig.cameras.subscriberOf("Dome").onFault(new StreamFault(StreamFault.Cause.BAD_REPLY, "no such service"));
        rig.pass(21_000);
        assertThat(rig.wall.troubles()).containsExactly("Events of Dome are not arriving");
        rig.cameras.subscriberOf("Dome").onSubscribed();
        rig.pass(200);
        assertThat(rig.wall.troubles()).isEmpty();
    }
}
