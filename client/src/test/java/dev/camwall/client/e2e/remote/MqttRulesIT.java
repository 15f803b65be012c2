package dev.camwall.client.e2e.remote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Mosquitto;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class MqttRulesIT {
    private static final String DOORS =
            "{topic: door/+, when: {payload: open}, on_change: true, camera: '{topic.2}', text: '{topic.2} opened'}";

    @RegisterExtension
    final Rig rig = new Rig();

    private static WallFile file(Mosquitto broker, String... rules) {
        return new WallFile()
                .camera("Gate", "pattern:bars")
                .camera("Hall", "pattern:bars")
                .with(
                        "alarms: {chime: false}",
                        "mqtt: {url: 'mqtt://127.0.0.1:" + broker.port() + "', wall: a, rules: ["
                                + String.join(", ", rules) + "]}");
    }

    /** A last alarm shows that all before it has been handled. */
    private static void assertAlarms(Mosquitto broker, Camwall wall, String... expected) throws Exception {
        broker.publish("camwall/all/command", "{\"command\": \"alarm\", \"camera\": \"Hall\", \"text\": \"Last\"}");
        Patience.eventually(() -> assertThat(wall.alarmTexts()).contains("Last"));
        assertThat(wall.json("/api/alarms")
                        .get("open")
                        .valueStream()
                        .map(alarm -> alarm.get("text").asText() + " x" + alarm.get("count"))
                        .filter(alarm -> !alarm.equals("Last x1")))
                .containsExactlyInAnyOrder(expected);
    }

    @Test
    void door_thatOpenedWhileTheBrokerWasAway_raisesItsAlarmAlsoAfterAReload() throws Exception {
        Mosquitto broker = new Mosquitto(rig);
        broker.publish("door/gate", "closed", "-r");
        broker.publish("door/hall", "open", "-r");
        Camwall wall = Camwall.headless(rig, file(broker, DOORS));
        wall.process().awaitOutput("(MQTT is connected)");

        broker.kill();
        wall.process().awaitOutput("(No connection to the MQTT broker)");
        // Nothing listens on the old port from now on, so the door's change cannot come live.
        Mosquitto next = new Mosquitto(rig);
        next.publish("door/gate", "open", "-r");
        next.publish("door/hall", "open", "-r");
        next.publish("bell", "rung", "-r");
        file(next, DOORS, "{topic: bell, camera: Hall, text: Bell}").save(rig);
        wall.process().awaitOutput("(?s)(MQTT is connected.*){2}");

        assertAlarms(next, wall, "gate opened x1");
    }

    @Test
    void door_thatOpenedDuringARestartOfTheBroker_raisesItsAlarm() throws Exception {
        Mosquitto broker = new Mosquitto(rig);
        broker.publish("door/gate", "closed", "-r");
        Camwall wall = Camwall.headless(rig, file(broker, DOORS));
        wall.process().awaitOutput("(MQTT is connected)");

        signal("STOP", wall);
        broker.kill();
        broker.start();
        broker.publish("door/gate", "open", "-r");
        signal("CONT", wall);
        wall.process().awaitOutput("(?s)(MQTT is connected.*){2}");

        assertAlarms(broker, wall, "gate opened x1");
    }

    private void signal(String name, Camwall wall) throws IOException {
        rig.run(Map.of(), "kill", "-" + name, String.valueOf(wall.process().pid()));
    }

    @Test
    void filters_thatOverlapEachOtherAndTheCommands_countAMessageOnce() throws Exception {
        Mosquitto broker = new Mosquitto(rig);
        Camwall wall = Camwall.headless(
                rig,
                file(
                        broker,
                        "{topic: yard/+, camera: Gate, text: Yard}",
                        "{topic: 'yard/#', camera: Gate, text: Yard}",
                        "{topic: +/motion, camera: Hall, text: Motion, time: '{payload}'}",
                        "{topic: +/all/+, when: {payload: never}, camera: Hall}"));
        wall.process().awaitOutput("(MQTT is connected)");

        broker.publish("yard/motion", "just now");
        broker.publish("yard/motion", "just now");

        assertAlarms(broker, wall, "Yard x2", "Motion x2");
    }

    @Test
    void rule_thatNamesNoKnownCamera_leavesARow() throws Exception {
        Mosquitto broker = new Mosquitto(rig);
        Camwall wall = Camwall.headless(rig, file(broker, DOORS));
        wall.process().awaitOutput("(MQTT is connected)");

        broker.publish("door/cellar", "open");

        Patience.eventually(
                () -> assertThat(wall.json("/api/history?camera=cellar").findValuesAsText("outcome"))
                        .containsExactly("no_camera"));
    }
}
