package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.State;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.command.Command;
import dev.camwall.client.wall.FakeCameras.Condition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Which cameras say whether they are active. */
class WatchedCamerasTest {
    private static final String FILE = """
            cameras:
              - {name: Yard, url: "onvif://yard.example"}
              - {name: Dock, url: "rtsp://dock.example/"}
              - {name: Gate, url: "rtsp://gate.example/main", sub_url: "rtsp://gate.example/sub", warm: true}
              - {name: Hall, url: "rtsp://hall.example/", warm: true, activity: false, tamper: false}
            layouts:
              - {name: Day, grid: 1x1, tiles: [Yard]}
              - {name: Night, grid: 1x1, tiles: [Gate]}
            """;
    private static final int LEARNT_MILLIS = 8000;

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private Boolean active(String camera) {
        return rig.snapshot().camera(camera).attention().active();
    }

    @Test
    void cameras_onNoScreen_areWatchedOnlyIfWarmAndOnTheirSubStream() {
        rig.open(FILE).pass(LEARNT_MILLIS);
        assertThat(active("Yard")).isNotNull();
        assertThat(active("Gate")).isNotNull();
        assertThat(active("Dock")).isNull();
        assertThat(active("Hall")).isNull();
        assertThat(rig.snapshot().camera("Hall").video()).as("decoded").isNull();
        assertThat(rig.snapshot().camera("Gate").state()).isEqualTo(State.IDLE);

        rig.send(new Command.Show(1, "Night", null));
        rig.pass(LEARNT_MILLIS);
        assertThat(active("Yard")).isNull();
        assertThat(rig.snapshot().camera("Gate").stream()).isEqualTo(StreamKind.MAIN);

        rig.send(new Command.Show(1, "Day", null));
        rig.pass(LEARNT_MILLIS);
        assertThat(active("Gate")).isNotNull();
        assertThat(rig.snapshot().camera("Gate").stream()).isEqualTo(StreamKind.SUB);

        rig.reload(FILE.replace("sub\", warm: true", "sub\""));
        rig.pass(200);
        assertThat(active("Gate")).isNull();
    }

    @Test
    void camera_silentOrSteered_saysNothingUntilItHasLearntItsViewAgain() {
        rig.open(FILE).pass(LEARNT_MILLIS);
        rig.cameras.set("Yard", Condition.SILENT);
        rig.cameras.set("Gate", Condition.SILENT);
        rig.pass(4000);
        assertThat(active("Yard")).isNull();
        assertThat(active("Gate")).isNull();

        rig.cameras.set("Yard", Condition.FROZEN);
        rig.pass(LEARNT_MILLIS);
        assertThat(active("Yard")).isFalse();

        rig.send(new Command.GoTo("Yard", "Gate"));
        rig.pass(2000);
        assertThat(active("Yard")).isNull();
        rig.pass(LEARNT_MILLIS);
        assertThat(active("Yard")).isFalse();
    }
}
