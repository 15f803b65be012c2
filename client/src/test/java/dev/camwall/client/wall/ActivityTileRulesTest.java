package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.command.Command;
import dev.camwall.client.wall.FakeCameras.Condition;
import dev.camwall.media.control.CameraEvent;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Tile;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ActivityTileRulesTest {
    private static final String FILE = """
        defaults: {activity: false, tamper: false}
        cameras:
          - {name: Hall, url: "rtsp://hall.example/", sub_url: "rtsp://hall.example/sub"}
          - {name: Yard, url: "onvif://yard.example", sub_url: "rtsp://yard.example/sub"}
        layouts:
          - {name: Watch, grid: 2x1, tiles: [{role: activity}, Hall]}
          - {name: Alone, grid: 1x1, tiles: [{role: activity}]}
        """;

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private String shown() {
        return rig.view().tiles().get(0);
    }

    private void seePersonInYard() {
        rig.cameras.subscriberOf("Yard").onUnchosenEvent(new CameraEvent(CameraEvent.Kind.PERSON, ""));
    }

    @Test
    void person_atACameraOnNoScreen_bringsItOnceItHasAPicture_onItsMainStreamAndWithNoAlarm() {
        rig.open(FILE).pass(33_000);
        assertThat(shown()).isEqualTo("Hall");

        rig.cameras.set("Yard", Condition.SILENT);
        seePersonInYard();
        rig.pass(1000);
        assertThat(shown()).isEqualTo("Hall");

        rig.cameras.set("Yard", Condition.WELL);
        for (int round = 0; round < 10; round++) {
            rig.pass(100);
            assertThat(rig.tiles(Tile.Layer.WALL))
                    .hasSize(2)
                    .allMatch(tile -> tile.caption().tone() == Caption.Tone.LIVE);
        }
        assertThat(shown()).isEqualTo("Yard");
        assertThat(rig.cameras.onMainStream()).contains("Yard");
        assertThat(rig.snapshot().alarms().open()).isEmpty();

        rig.cameras.set("Yard", Condition.DOWN);
        rig.pass(5000);
        assertThat(shown()).isEqualTo("Hall");
    }

    @Test
    void camera_thatBeganInTheTileAndNeverShowedItsSubStream_triesThatOnceItHasLeft() {
        // Both streams are asked for before either has a picture.
        rig.cameras.set("Hall", Condition.SILENT);
        rig.open(FILE).pass(300);
        rig.cameras.set("Hall", Condition.WELL);
        rig.pass(6000);
        assertThat(shown()).isEqualTo("Hall");
        seePersonInYard();
        List<StreamKind> streams = new ArrayList<>();
        for (int round = 0; round < 10; round++) {
            rig.pass(100);
            streams.add(rig.snapshot().cameras().get(0).stream());
        }
        assertThat(streams).startsWith(StreamKind.MAIN).contains(StreamKind.SUB);
    }

    @Test
    void tile_throughAReloadThatRemovesItsCameraAndAChangeOfLayout_alwaysHasOne() {
        rig.open(FILE).pass(6000);
        seePersonInYard();
        rig.pass(500);
        assertThat(shown()).isEqualTo("Yard");
        assertThatThrownBy(() -> rig.send(new Command.Fill(1, 1, "Hall")))
                .hasMessage("an activity tile chooses its own camera");

        rig.reload(FILE.replaceAll(".*name: Yard.*\n", ""));
        assertThat(shown()).isEqualTo("Hall");
        rig.type("2");
        assertThat(rig.view().tiles()).containsExactly("Hall");
    }
}
