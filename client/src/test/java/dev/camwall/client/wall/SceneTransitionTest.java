package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Words;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SceneTransitionTest {
    @RegisterExtension
    final LoopRig rig = new LoopRig();

    @Test
    void scene_whileNewTilesWaitForPictures_keepsTheWallsLanguage() {
        rig.open("""
                cameras:
                  - {name: Yard, url: "rtsp://yard.example/"}
                layouts:
                  - {name: Day, grid: 1x1, tiles: [Yard]}
                  - {name: Night, grid: 2x1, tiles: [Yard, Yard]}
                language: de
                """);
        rig.drawsAfterEachRound = false;

        rig.send(Command.Show.layout(1, "Night"));

        assertThat(rig.wall.loop.screens.numbered(1).isChanging()).isTrue();
        assertThat(rig.scene().expiryWords()).isEqualTo(Captions.onExpiry(Words.of(Locale.GERMAN)));
    }
}
