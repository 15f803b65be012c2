package dev.camwall.client.e2e.remote;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Dome;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.simulator.onvif.SimulatedDevice;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class CameraEventsIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void events_beforeAndAfterAReboot_raiseAlarmsAndTheOutageIsToldOnce() throws Exception {
        SimulatedDevice device = Dome.start(rig).device();
        Camwall wall = Camwall.headless(
                rig, new WallFile().camera("Dome", device.url()).with("alarms: {chime: false}"));
        awaitEventsUp(wall, 1);
        device.setMotion(1, true);
        device.setTamper(1, true);
        eventually(() -> assertThat(wall.alarmTexts()).containsExactly("Tampering"));
        wall.json("DELETE", "/api/cameras/Dome/alarm", "");
        device.setTamper(1, false);

        device.powerOff();
        awaitEventsUp(wall, 0);
        device.powerOn();
        awaitEventsUp(wall, 1);
        device.setInput(1, true);
        eventually(() -> assertThat(wall.alarmTexts()).containsExactly("Input 1"));
        eventually(() -> assertThat(wall.process().err())
                .containsOnlyOnce("Events of Dome are being missed")
                .containsOnlyOnce("Events of Dome are back"));

        new WallFile().camera("Dome", device.url(), "events: []").save(rig);
        wall.json("POST", "/api/reload", "");
        eventually(() -> assertThat(device.subscriptions()).isZero());
        assertThat(wall.metrics().text()).doesNotContain("camwall_camera_events_up{");
    }

    private static void awaitEventsUp(Camwall wall, int value) {
        eventually(() -> assertThat(wall.metrics().ofCamera("camwall_camera_events_up", "Dome"))
                .isEqualTo(value));
    }
}
