package dev.camwall.client.e2e.remote;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Chromium;
import dev.camwall.client.e2e.rig.Dome;
import dev.camwall.client.e2e.rig.Mosquitto;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.simulator.ptz.Ptz;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class PtzIT {
    private static final String PTZ = "/api/cameras/Dome/ptz";

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void camera_steeredOverHttpMqttAndThePage_stopsWhenItsCallerDoes() throws Exception {
        Dome dome = Dome.start(rig);
        Mosquitto broker = new Mosquitto(rig);
        String mqtt = "mqtt: {url: 'mqtt://127.0.0.1:" + broker.port() + "', wall: a}";
        Camwall wall = Camwall.headless(
                rig, new WallFile().camera("Dome", dome.device().url()).with(mqtt));
        wall.awaitSteerable("Dome");

        wall.json("POST", PTZ, "{\"pan\": 0.5}");
        eventually(() -> assertThat(dome.head().position().pan()).isPositive());
        dome.awaitStill();

        wall.process().awaitOutput("(MQTT is connected)");
        broker.publish("camwall/walls/a/command", "{\"command\": \"ptz\", \"camera\": \"Dome\", \"preset\": \"Home\"}");
        eventually(() -> assertThat(dome.head().position()).isEqualTo(Ptz.ZERO));

        Chromium page = new Chromium(rig, 390, 844);
        page.open("http://127.0.0.1:" + wall.port() + "/");
        page.clickOn("cw-camera-states .words");
        page.sees(".up[aria-disabled=false]", "↑");
        page.hold("[aria-label=Up]");
        dome.awaitGoing(0, 1, 0);
        // Further than one order would take it.
        eventually(() -> assertThat(dome.head().position().tilt()).isGreaterThan(0.35));
        page.release();
        dome.awaitStill();
        page.click("Left");
        eventually(() -> assertThat(dome.head().position()).isEqualTo(new Ptz(-0.5, 0, 0)));

        page.hold("[aria-label=Right]");
        dome.awaitGoing(1, 0, 0);
        page.press(Chromium.ESCAPE);
        dome.awaitStill();
        page.release();

        // The pictures stop coming, while commands still get through.
        page.clickOn("cw-camera-states .words");
        page.sees(".up[aria-disabled=false]", "↑");
        page.hold("[aria-label=Down]");
        dome.awaitGoing(0, -1, 0);
        page.block("*/live.jpg*");
        page.sees("cw-steering-pad .problem", "Steering waits for a live picture.");
        dome.awaitStill();
        page.release();

        new WallFile()
                .camera("Dome", dome.device().url(), "masks: [[[0, 0], [1, 0], [1, 1]]]")
                .with(mqtt)
                .save(rig);
        wall.json("POST", "/api/reload", "");
        assertThat(wall.send("POST", PTZ, "{\"pan\": 1}").statusCode()).isEqualTo(409);
        assertThat(wall.json(PTZ).get("error").asText()).contains("privacy mask");
        page.sees("cw-steering-pad");
    }
}
