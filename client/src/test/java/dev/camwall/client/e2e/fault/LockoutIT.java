package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static dev.camwall.client.e2e.story.Stories.COLOUR;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Metrics;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.client.e2e.story.Sight;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class LockoutIT {
    private static final int CHANNELS = 8;

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void run_wrongPasswordOnEightChannels_sendsItAtMostTwice() throws Exception {
        CameraSpec channel =
                CameraSpec.testCard("Channel", COLOUR).withSize(128, 72).withLogin("viewer", "right");
        List<SimulatedCamera> channels = rig.own(Simulator.start(Rig.FREE_PORT, Collections.nCopies(CHANNELS, channel)))
                .cameras();
        WallFile file = new WallFile();
        for (int i = 0; i < CHANNELS; i++) {
            file.camera("Channel " + i, channels.get(i).url(), "username: viewer", "password: mistaken");
        }
        Camwall wall = Camwall.headless(rig, file);

        eventually(() -> {
            JsonNode cameras = wall.cameras();
            Pixels screen = wall.snapshot();
            Metrics metrics = wall.metrics();
            for (int i = 0; i < CHANNELS; i++) {
                new Sight("Channel " + i, cameras.get(i), screen.tile(i, CHANNELS), metrics, 0)
                        .assertDown("unauthorized", "wrong password");
                assertThat(metrics.reconnects("Channel " + i, "wrong_password"))
                        .as("times that a retry was due")
                        .isGreaterThanOrEqualTo(3);
            }
        });

        assertThat(channels.stream().mapToInt(SimulatedCamera::refusedLogins).sum())
                .isBetween(1, 2);
        for (int i = 0; i < CHANNELS; i++) {
            assertThat(wall.process().err()).containsOnlyOnce("Channel " + i + " is down: wrong password");
        }
    }
}
