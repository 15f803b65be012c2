package dev.camwall.client.e2e.operator;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Dome;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.simulator.ptz.Ptz;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class SteerIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void camera_steeredAtTheWindow_movesWhileHeldAndStopsWhateverEndsThat() throws Exception {
        Dome dome = Dome.start(rig);
        Guard guard = Guard.at(rig, new WallFile().camera("Dome", dome.device().url(), "mirror: true"));
        guard.wall().awaitAllLive();
        guard.wall().awaitSteerable("Dome");

        guard.press("p");
        guard.hold("Right");
        dome.awaitGoing(-1, 0, 0);
        guard.sees(window -> assertThat(window.part(0.96, 0.47, 0.995, 0.53).shareOf(Theme.ACCENT))
                .isGreaterThan(0.3));
        guard.hold("plus");
        dome.awaitGoing(-1, 0, 1);
        guard.release("Right");
        dome.awaitGoing(0, 0, 1);
        guard.release("plus");
        dome.awaitStill();

        guard.press("3");
        eventually(() -> assertThat(dome.head().position()).isEqualTo(new Ptz(0.5, 0.5, 0.5)));

        guard.holdButton(0.5, 0.8);
        dome.awaitGoing(0, -1, 0);
        guard.desktop().freeze();
        dome.awaitStill();
        guard.desktop().thaw();
        guard.releaseButton();
        guard.wall().awaitFrames("Dome", 5);

        guard.hold("Up");
        dome.awaitGoing(0, 1, 0);
        rig.start(guard.desktop().environment(), List.of("xmessage", "-geometry", "+0+0", "Another program"));
        dome.awaitStill();
        guard.release("Up");

        guard.desktop().run("xdotool", "windowactivate", "--sync", guard.window());
        guard.hold("Left");
        dome.awaitGoing(1, 0, 0);
        guard.wall().process().terminate();
        assertThat(guard.wall().process().exitStatus()).isZero();
        assertThat(dome.head().isMoving()).isFalse();
    }
}
