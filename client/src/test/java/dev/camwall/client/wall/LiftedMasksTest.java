package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.presentation.Mask;
import dev.camwall.renderer.scene.Tile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LiftedMasksTest {
    private static final String MASKED =
            "cameras: [{name: Yard, url: 'rtsp://yard/', masks: [[[0, 0], [1, 0], [1, 1]]]}]";
    private static final String PLAIN = "cameras: [{name: Yard, url: 'rtsp://yard/'}]";

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private List<Mask> masksOnScreen() {
        return rig.tiles(Tile.Layer.WALL).get(0).treatment().masks();
    }

    @Test
    void deadCamera_keepsItsMaskUntilANewPictureComes() {
        rig.open(MASKED).cameras.set("Yard", FakeCameras.Condition.SILENT);
        rig.pass(500);

        rig.reload(PLAIN);
        rig.pass(120_000);
        assertThat(masksOnScreen()).hasSize(1);

        rig.cameras.set("Yard", FakeCameras.Condition.WELL);
        rig.pass(30_000);
        assertThat(masksOnScreen()).isEmpty();
    }

    @Test
    void replay_ofMaskedTime_isMaskedWhileTheLiveTileIsNot() {
        rig.open(MASKED).pass(3000);
        rig.reload(PLAIN);
        rig.pass(1000);
        assertThat(masksOnScreen()).isEmpty();

        rig.type("r");
        rig.pass(500);

        assertThat(masksOnScreen()).hasSize(1);
    }
}
