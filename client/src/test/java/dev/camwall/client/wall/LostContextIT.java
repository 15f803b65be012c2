package dev.camwall.client.wall;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class LostContextIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @ParameterizedTest
    @CsvSource({"window, 480x270", "fullscreen, " + Desktop.SIZE})
    void context_lostTwice_comesBackInAWindowLikeTheOldWithEveryCameraStillConnected(String mode, String size)
            throws Exception {
        Cards cards = Cards.start(rig, 2);
        cards.file().save(rig);
        Desktop desktop = Desktop.withOpenbox(rig);
        String java = System.getProperty("java.home") + "/bin/java";
        Child wall = rig.start(
                desktop.environment(),
                List.of(java, "-cp", System.getProperty("java.class.path"), FragileWall.class.getName(), mode));
        eventually(() -> cards.assertShownOn(desktop.wall()));

        for (int loss = 1; loss <= 2; loss++) {
            String oldWindow = desktop.wallWindowId();
            Files.createFile(rig.file("reset"));
            wall.awaitOutput("(rebuilt " + loss + ")");
            eventually(() -> {
                assertThat(desktop.wallWindowId()).isNotEqualTo(oldWindow);
                Pixels window = desktop.wall();
                assertThat(window.size()).isEqualTo(size);
                cards.assertShownOn(window);
            });
        }

        assertThat(cards.cameras())
                .allSatisfy(camera -> assertThat(camera.plays()).isOne());
        desktop.run("wmctrl", "-i", "-c", desktop.wallWindowId());
        assertThat(wall.exitStatus()).isZero();
    }
}
