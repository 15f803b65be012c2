package dev.camwall.simulator.onvif;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.onvif.Soap.Reply;
import dev.camwall.simulator.ptz.Ptz;
import dev.camwall.simulator.ptz.PtzOrder;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PtzTest extends OnvifFixture {
    private static final String RIGHT = "<p:Velocity><t:PanTilt x='0.25' y='-1'/><t:Zoom x='.5'/></p:Velocity>";
    private static final String STILL = "<p:Velocity><t:PanTilt x='0' y='-0.0'/><t:Zoom x='0'/></p:Velocity>";
    private static final String ONE_SECOND = "<p:Timeout>PT1S</p:Timeout>";

    @Test
    void stop_ofOneAxis_leavesTheOtherMoving() throws IOException {
        SimulatedDevice device = onvif.add(DeviceSpec.camera(dome));

        order(device, "ContinuousMove", RIGHT);
        assertThat(dome.head().velocity()).isEqualTo(new Ptz(0.25, -1, 0.5));
        order(device, "Stop", "<p:Zoom>false</p:Zoom>");
        assertThat(dome.head().velocity()).isEqualTo(new Ptz(0, 0, 0.5));
        assertThat(order(device, "GetStatus", "").text("MoveStatus")).isEqualTo("IDLEMOVING");
        order(device, "Stop", "");

        assertThat(dome.head().isMoving()).isFalse();
        assertThat(dome.head().position().pan()).isPositive();
        assertThat(dome.head().orders())
                .containsExactly(
                        new PtzOrder.Move(new Ptz(0.25, -1, 0.5), Optional.empty()),
                        new PtzOrder.Stop(true, false),
                        new PtzOrder.Stop(true, true));
    }

    @Test
    void stop_faultingOrIgnored_leavesOnlyAMoveAtZero() throws IOException {
        SimulatedDevice faulting = onvif.add(DeviceSpec.camera(dome).with(Quirk.STOP_FAULTS));
        SimulatedDevice ignoring = onvif.add(DeviceSpec.camera(dome).with(Quirk.STOP_IGNORED));

        order(faulting, "ContinuousMove", RIGHT);
        assertThat(order(faulting, "Stop", "").status()).isEqualTo(500);
        assertThat(order(ignoring, "Stop", "").status()).isEqualTo(200);
        assertThat(dome.head().isMoving()).isTrue();
        order(ignoring, "ContinuousMove", STILL);
        assertThat(dome.head().isMoving()).isFalse();
    }

    @Test
    void continuousMove_timeout_endsItUnlessIgnored() throws IOException {
        SimulatedDevice obeying = onvif.add(DeviceSpec.camera(dome));
        SimulatedDevice ignoring = onvif.add(DeviceSpec.camera(dome).with(Quirk.TIMEOUT_IGNORED));

        order(ignoring, "ContinuousMove", "<p:Velocity><t:Zoom x='1'/></p:Velocity>" + ONE_SECOND);
        order(obeying, "ContinuousMove", "<p:Velocity><t:PanTilt x='-1' y='0'/></p:Velocity>" + ONE_SECOND);

        await().until(() -> dome.head().velocity().pan() == 0);
        assertThat(dome.head().position().pan()).isEqualTo(-0.5);
        assertThat(dome.head().velocity().zoom()).isEqualTo(1);
        assertThat(dome.head().orders().get(0))
                .isEqualTo(new PtzOrder.Move(new Ptz(Double.NaN, Double.NaN, 1), Optional.of(Duration.ofSeconds(1))));
    }

    @Test
    void gotoPreset_listedToken_travelsThere() throws IOException {
        SimulatedDevice device = onvif.add(DeviceSpec.camera(dome));
        Reply presets = order(device, "GetPresets", "");
        String token =
                presets.attributes("Preset", "token").get(presets.texts("Name").indexOf("Upper right"));

        assertThat(order(device, "GotoPreset", "<p:PresetToken>Left</p:PresetToken>")
                        .outcome())
                .isEqualTo("400 ter:NoToken");
        order(device, "GotoPreset", "<p:PresetToken>" + token + "</p:PresetToken>");

        await().until(() -> !dome.head().isMoving());
        assertThat(dome.head().position()).isEqualTo(new Ptz(0.5, 0.5, 0.5));
        assertThat(order(device, "GetStatus", "").attributes("PanTilt", "y")).startsWith("0.5");
    }

    private static Reply order(SimulatedDevice device, String name, String arguments) {
        return Soap.call(
                at(device, "ptz"),
                "<p:" + name + "><p:ProfileToken>profile_1_main</p:ProfileToken>" + arguments + "</p:" + name + ">");
    }
}
