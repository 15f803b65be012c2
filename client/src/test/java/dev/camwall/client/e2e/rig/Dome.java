package dev.camwall.client.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.onvif.OnvifSimulator;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.ptz.Head;
import dev.camwall.simulator.ptz.Ptz;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.util.List;

/** A steerable ONVIF camera in this process. It never stops by itself, so any stop is the wall's doing. */
public record Dome(Head head, SimulatedDevice device) {
    public static Dome start(Rig rig) throws IOException {
        SimulatedCamera camera = rig.own(Simulator.start(
                        Rig.FREE_PORT, List.of(CameraSpec.ptzCard("Dome").withSize(128, 72))))
                .cameras()
                .get(0);
        return new Dome(
                camera.head(),
                rig.own(new OnvifSimulator()).add(DeviceSpec.camera(camera).with(Quirk.TIMEOUT_IGNORED)));
    }

    /** Each is -1, 0 or 1. */
    public void awaitGoing(int pan, int tilt, int zoom) {
        Patience.eventually(() -> {
            Ptz velocity = head.velocity();
            assertThat(List.of(velocity.pan(), velocity.tilt(), velocity.zoom()))
                    .map(speed -> (int) Math.signum(speed))
                    .containsExactly(pan, tilt, zoom);
        });
    }

    public void awaitStill() {
        awaitGoing(0, 0, 0);
    }
}
