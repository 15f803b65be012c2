package dev.camwall.client.wall;

import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.Verdict;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.command.Command;
import dev.camwall.client.wall.FakeCameras.Condition;
import dev.camwall.media.base.Named;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Tile;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What counts as down, through the real loop. Minutes pass in milliseconds. */
class OutageRulesTest {
    private static final String FILE = """
            defaults: {username: u, password: old}
            cameras:
              - {name: Gate, url: "rtsp://gate.example/"}
              - {name: Hall, url: "rtsp://hall.example/"}
              - {name: Warm, url: "rtsp://warm.example/", warm: true}
              - {name: Cold, url: "rtsp://cold.example/"}
            map: {floors: [{name: Ground, file: g.png, cameras: [{camera: Gate, at: [1, 1]}]}]}
            layouts:
              - {name: A, grid: 2x1, tiles: [Gate, {role: map}]}
              - {name: B, grid: 1x1, tiles: [Hall]}
            alarms: {chime: false, offline_after: 20s, timeout: 0s}
            """;

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private CameraStatus camera(String name) {
        return rig.snapshot().camera(name);
    }

    private Stream<String> rows() {
        return rig.rows().stream()
                .map(row -> Named.idOf(row.kind()) + " " + Named.idOf(row.outcome()) + " " + row.words());
    }

    private Caption.Tone gateTone() {
        return rig.tiles(Tile.Layer.WALL).get(0).caption().tone();
    }

    @Test
    void frozenCamera_onTheScreen_losesItsDotAndCountsAsDownThroughAReload() {
        rig.open(FILE).cameras.set("Gate", Condition.FROZEN);

        rig.pass(32_000);
        rig.reload(FILE.replace("old", "new"));
        rig.pass(1000);

        assertThat(camera("Gate").state()).isEqualTo(State.LIVE);
        assertThat(camera("Gate").showsIdenticalPicture()).isTrue();
        assertThat(gateTone()).isEqualTo(Caption.Tone.SUSPECT);
        assertThat(rig.scene().alert()).isEqualTo("1 camera down");
        assertThat(rig.scene().maps().get(0).markers())
                .extracting(Marker::state)
                .containsExactly(Marker.State.STALE);
        assertThat(rows())
                .containsExactly(
                        "outage open Gate: picture not changing", "alarm open Gate: Camera down: picture not changing");

        rig.cameras.set("Gate", Condition.WELL);
        rig.pass(1000);

        assertThat(gateTone()).isEqualTo(Caption.Tone.LIVE);
        assertThat(rows()).contains("outage recovered Gate: picture not changing");
    }

    @ParameterizedTest
    @CsvSource({"Warm, 40, 2", "Cold, 140, 40"})
    void frozenCamera_onNoScreen_isFoundAndClearedToo(String name, int foundWithin, int clearedWithin) {
        rig.open(FILE).pass(40_000);

        rig.cameras.set(name, Condition.FROZEN);
        rig.pass(foundWithin * 1000);
        assertThat(rows()).contains("alarm open " + name + ": Camera down: picture not changing");

        rig.cameras.set(name, Condition.WELL);
        rig.pass(clearedWithin * 1000);
        assertThat(camera(name).countsAsDown()).isFalse();
        assertThat(camera("Hall").video())
                .as("a sound hidden camera is never decoded")
                .isNull();
    }

    @Test
    void frozenSubStream_thatItsOwnAlarmReplacesWithTheMain_isStillFrozenAfterwardsAndRaisesNoSecond() {
        rig.cameras.set("Warm", Condition.SUB_FROZEN);
        rig.open(FILE.replace("warm: true", "warm: true, sub_url: 'rtsp://warm.example/sub'")
                .replace("timeout: 0s", "timeout: 10s, enlarge: true"));
        rig.pass(40_000);
        assertThat(camera("Warm").stream()).isEqualTo(StreamKind.MAIN);
        assertThat(camera("Warm").showsIdenticalPicture()).isFalse();

        rig.pass(4000);
        assertThat(camera("Warm").showsIdenticalPicture()).isTrue();

        rig.pass(100_000);
        assertThat(rows().filter(row -> row.startsWith("alarm"))).hasSize(1);
    }

    @Test
    void hiddenCamera_restingBetweenItsChecks_staysIdleExpiresWithTheWallAndConnectsAtOnceWhenShown() {
        rig.open(FILE).pass(65_000);
        for (int round = 0; round < 320 && rig.cameras.connections("Hall") == 0; round++) {
            rig.pass(100);
        }
        rig.pass(10_000);

        // A reading that is only renewed keeps its verdict.
        Verdict verdict = camera("Hall").verdict();
        rig.pass(10_000);
        assertThat(camera("Hall").verdict()).isSameAs(verdict);
        assertThat(camera("Hall").state()).isEqualTo(State.IDLE);
        assertThat(camera("Hall").at(rig.clock.nanos() + 3 * SECOND).outageCause())
                .isEqualTo("wall stopped");

        rig.type("2");
        assertThat(rig.cameras.connections("Hall")).isOne();
        rig.pass(300);
        assertThat(camera("Hall").state()).isEqualTo(State.LIVE);
    }

    @Test
    void hiddenCamera_thatFailsOneCheck_raisesNoAlarm() {
        rig.open(FILE).pass(31_000);
        rig.cameras.set("Cold", Condition.DOWN);
        for (int round = 0; round < 310 && camera("Cold").state() != State.OFFLINE; round++) {
            rig.pass(100);
        }
        assertThat(camera("Cold").state()).isEqualTo(State.OFFLINE);

        rig.cameras.set("Cold", Condition.WELL);
        rig.pass(40_000);

        assertThat(rows()).isEmpty();
    }

    @Test
    void camera_withNoKeyFrameOnATour_countsAsDownWhereverItIs() {
        rig.cameras.set("Gate", Condition.NO_KEY_FRAMES);
        rig.open(FILE + "tour: {every: 8s}").pass(16_000);

        for (int second = 0; second < 40; second++) {
            assertThat(camera("Gate").verdict().cause()).isEqualTo("waiting for a key frame");
            assertThat(rig.scene().alert()).isEqualTo("1 camera down");
            rig.pass(1000);
        }
        assertThat(rows()).contains("alarm open Gate: Camera down: waiting for a key frame");
    }

    @Test
    void camera_downForSevenSecondsInTen_raisesOneAlarmAndHasNoDotUntilItIsSteady() {
        rig.open(FILE);
        for (int i = 0; i < 10; i++) {
            rig.cameras.set("Gate", Condition.DOWN);
            rig.pass(9000);
            rig.cameras.set("Gate", Condition.WELL);
            rig.pass(1000);
        }

        assertThat(gateTone()).isEqualTo(Caption.Tone.SUSPECT);
        assertThat(rig.snapshot().alarms().open())
                .extracting(Alarm::text, Alarm::count)
                .containsExactly(tuple("Camera down: keeps dropping out", 1));
        rig.pass(30_000);
        assertThat(gateTone()).isEqualTo(Caption.Tone.LIVE);
    }

    @Test
    void downCamera_givenANewPassword_neverLeavesTheCount() {
        rig.open(FILE).cameras.set("Gate", Condition.DOWN);
        rig.pass(3000);

        rig.cameras.set("Gate", Condition.SILENT);
        rig.reload(FILE.replace("old", "new"));

        assertThat(camera("Gate").state()).isEqualTo(State.OFFLINE);
        assertThat(rig.scene().alert()).isEqualTo("1 camera down");
    }

    @Test
    void hiddenCamera_betweenItsChecks_isDisconnectedAndItsOutageStillFound() {
        rig.open(FILE).pass(31_000);
        assertThat(rig.cameras.connections("Cold")).isZero();

        rig.cameras.set("Cold", Condition.DOWN);
        rig.pass(31_000);
        assertThat(camera("Cold").state()).isEqualTo(State.OFFLINE);

        rig.cameras.set("Cold", Condition.WELL);
        rig.pass(31_000);
        assertThat(camera("Cold").state()).isEqualTo(State.IDLE);
    }

    @Test
    void wall_pausedWhileItsCamerasTimeOut_recordsAGapAndBlamesOnlyOneThatStaysAway() {
        rig.open(FILE).clock.pass(Duration.ofSeconds(25));
        assertThat(rig.snapshot().cameras())
                .extracting(camera -> camera.verdict().cause())
                .containsOnly("wall stopped");

        Stream.of("Gate", "Warm").forEach(name -> rig.cameras.set(name, Condition.DOWN));
        rig.pass(6000);
        rig.cameras.set("Gate", Condition.WELL);
        rig.pass(16_000);

        assertThat(rows()).containsExactly("gap recovered For 25 s the wall was paused", "outage open Warm: refused");
    }

    @ParameterizedTest
    @ValueSource(ints = {10, -60})
    void calendar_setByMinutes_neitherEndsAnAlarmNorStretchesASnooze(int minutes) {
        rig.open(FILE.replace("timeout: 0s", "timeout: 5m"));
        rig.send(new Command.Raise("Gate", "Panic", 100, null, null, null));
        rig.send(new Command.Snooze("Hall", Duration.ofSeconds(5)));

        rig.clock.setCalendar(Duration.ofMinutes(minutes));
        rig.pass(4900);
        assertThat(rig.snapshot().alarms().snoozes()).hasSize(1);
        rig.pass(100);

        assertThat(rig.snapshot().alarms().snoozes()).isEmpty();
        assertThat(rows()).containsExactlyInAnyOrder("alarm open Gate: Panic", "command done Hall: Snoozed for 5 s");
    }

    @Test
    void alarm_thatEnlargesAWarmCamera_showsItAtOnceAndTimesOut() {
        rig.open(FILE.replace("timeout: 0s", "timeout: 5m, enlarge: true")).pass(40_000);

        rig.send(new Command.Raise("Warm", null, 0, null, null, null));
        rig.pass(100);
        assertThat(rig.tiles(Tile.Layer.WALL))
                .extracting(
                        tile -> tile.caption().name(), tile -> tile.caption().tone())
                .containsExactly(tuple("Warm", Caption.Tone.LIVE));

        rig.pass(300_000);
        assertThat(rig.view().enlargedCamera()).isNull();
        assertThat(rows()).containsExactly("alarm missed Warm: Alarm");
    }
}
