package dev.camwall.client.e2e;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.simulator.server.SimulatedCamera;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Tag("slow")
class OutageIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void run_unreachableCamerasFirst_playsTheOtherAndMarksTheirTiles() throws Exception {
        SimulatedCamera well = Cards.start(rig, 1).get(0);
        Camwall wall = Camwall.headless(
                rig,
                new WallFile()
                        .camera("Refused", "rtsp://127.0.0.1:" + rig.refusingPort() + "/")
                        .camera("Silent", "rtsp://127.0.0.1:" + rig.silentPort() + "/")
                        .camera(well));

        wall.awaitStates("offline", "stale", "live");

        assertThat(wall.cameras().at("/0/error").asText()).startsWith("refused");
        assertThat(wall.cameras().at("/1/error").asText()).startsWith("waiting for a reply");
        eventually(() -> {
            Pixels shown = wall.snapshot();
            assertAlert(shown.tile(0, 3));
            assertAlert(shown.tile(1, 3));
            assertThat(shown.tile(0, 3).middle().sameAs(shown.tile(1, 3).middle()))
                    .as("two causes read alike")
                    .isFalse();
            shown.tile(2, 3).middle().assertColour(Cards.colour(0));
        });
        wall.awaitFrames(well.name(), 10);
    }

    /** If each silent camera held a thread until its time-out, a few threads could not serve them within the test's limit. */
    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void run_manySilentCamerasFirst_playsTheLastOne() throws Exception {
        SimulatedCamera well = Cards.start(rig, 1).get(0);
        WallFile file = new WallFile();
        for (int i = 0; i < 63; i++) {
            file.camera("Silent " + i, "rtsp://127.0.0.1:" + rig.silentPort() + "/");
        }
        Camwall wall = Camwall.run(rig, Map.of(), file.camera(well), "--headless", "--size", "1280x720");

        wall.awaitFrames(well.name(), 25);

        eventually(() -> wall.snapshot().tile(63, 64).middle().assertColour(Cards.colour(0)));
    }

    private static void assertAlert(Pixels tile) {
        assertThat(tile.middle().shareOf(Pixels.WARNING))
                .as("share of the warning's colour")
                .isGreaterThan(0.1);
    }
}
