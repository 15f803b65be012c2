package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.media.presentation.Mask;
import dev.camwall.renderer.scene.Tile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MaskRulesTest {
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
    void clip_thatIsSlowToEncode_isAnsweredMeanwhileAndListedLater(@TempDir Path folder) {
        rig.open(MASKED + "\nevidence: {folder: '" + folder + "'}").pass(1000);
        rig.screen().photosWait = true;

        CompletableFuture<Outcome> outcome = rig.wall.send(new Command.Clip("Yard", null), Sender.HTTP);
        rig.step();

        assertThat(outcome.join()).isEqualTo(Outcome.of("encoding"));
        rig.restartAfter(Duration.ZERO);
        assertThat(rig.rows())
                .anyMatch(row ->
                        row.outcome() == Event.Outcome.FAILED && row.text().contains("the wall closed"));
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
