package dev.camwall.client.e2e.remote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Mosquitto;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Tag("slow")
class MqttIT {
    private static final String ODD = "a/+# \"<i>";
    private static final Duration TWO_MORE_ATTEMPTS = Duration.ofMillis(4500);

    @RegisterExtension
    final Rig rig = new Rig();

    private Camwall start(Mosquitto broker, Cards cards, String name, String group) throws IOException {
        WallFile file = new WallFile()
                .camera("Gate", cards.get(0).url())
                .camera(ODD, cards.get(1).url(), "activity: false")
                .with(
                        "layouts: [{name: Day, grid: 1x1, tiles: [Gate]}, {name: Night, grid: 1x1, tiles: ["
                                + WallFile.quoted(ODD) + "]}]",
                        "alarms: {chime: false}",
                        "mqtt: {url: 'mqtt://127.0.0.1:" + broker.port()
                                + "', wall: '${NAME}', groups: ['${GROUP}'], rules: [{topic: door, camera: Gate, text: Door}]}");
        return Camwall.run(rig, Map.of("NAME", name, "GROUP", group), file, "--headless", "--size", "320x180");
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void threeWalls_oneBroker_switchTogetherShareAcknowledgementsAndOutliveItsRestart() throws Exception {
        Cards cards = Cards.start(rig, 2);
        Mosquitto broker = new Mosquitto(rig);
        broker.publish(
                "camwall/all/command", "{\"command\": \"alarm\", \"camera\": \"Gate\", \"text\": \"Old\"}", "-r");
        broker.publish("door", "open", "-r");
        broker.publish("camwall/walls/a/cameras/Removed/state", "{}", "-r");
        List<Camwall> walls = new ArrayList<>();
        for (String name : List.of("a", "b", "c")) {
            walls.add(start(broker, cards, name, name.equals("c") ? "south" : "north"));
        }
        switchAll(broker, walls, "Night", 1);
        for (Camwall wall : walls) {
            assertThat(wall.alarmTexts()).as("retained alarms").isEmpty();
        }
        Patience.eventually(
                () -> assertThat(broker.retained("camwall/walls/a/cameras/#"))
                        .containsExactlyInAnyOrder(
                                "camwall/walls/a/cameras/Gate/state {\"name\":\"Gate\",\"group\":null,\"state\":\"idle\",\"identical_picture\":false,\"unstable\":false,\"active\":null,\"tampered\":null,\"error\":null}",
                                "camwall/walls/a/cameras/a%2F%2B%23 \"<i>/state {\"name\":\"a/+# \\\"<i>\",\"group\":null,\"state\":\"live\",\"identical_picture\":false,\"unstable\":false,\"active\":null,\"tampered\":null,\"error\":null}"));
        assertThat(broker.retained("homeassistant/#"))
                .hasSize(18)
                .allMatch(
                        line -> line.matches(
                                "homeassistant/(select|sensor|binary_sensor)/\\w+/\\w+/config \\{.*\"availability_topic\":\"camwall/walls/./status\".*"));

        broker.publish("door", "open");
        for (Camwall wall : walls) {
            Patience.eventually(() -> assertThat(wall.alarmTexts()).containsExactly("Door"));
        }
        walls.get(0).json("DELETE", "/api/cameras/Gate/alarm", "");
        Patience.eventually(() -> assertThat(walls.get(1).alarmTexts()).isEmpty());
        assertThat(walls.get(2).alarmTexts()).as("another group's").hasSize(1);

        rig.run(
                Map.of(),
                "sh",
                "-c",
                "yes '{\"command\": \"alarm\", \"camera\": \"Gate\"}' | head -1000 | mosquitto_pub -h 127.0.0.1 -p "
                        + broker.port() + " -t camwall/walls/a/command -l");
        Patience.eventually(() -> assertThat(
                        walls.get(0).json("/api/alarms").at("/open/0/count").asInt())
                .as("none of a burst is lost")
                .isEqualTo(1000));

        broker.kill();
        Patience.eventually(() -> assertThat(walls.get(0).metrics().value("camwall_mqtt_connected"))
                .isZero());
        broker.start();
        switchAll(broker, walls, "Day", 0);
        walls.get(0).process().kill();
        walls.get(1).process().close();
        Patience.eventually(() -> assertThat(broker.retained("camwall/walls/+/status"))
                .containsExactlyInAnyOrder(
                        "camwall/walls/a/status offline",
                        "camwall/walls/b/status offline",
                        "camwall/walls/c/status online"));
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void acknowledgements_thatALostBrokerNeverTook_areSentWithTheirAges() throws Exception {
        Mosquitto broker = new Mosquitto(rig);
        Camwall wall = start(broker, Cards.start(rig, 2), "a", "north");
        wall.process().awaitOutput("(MQTT is connected)");
        signal("STOP", broker.pid());
        // More than the broker allows in flight.
        for (int round = 0; round < 25; round++) {
            wall.json("POST", "/api/cameras/Gate/alarm", "");
            wall.json("DELETE", "/api/cameras/Gate/alarm", "");
        }
        broker.kill();
        wall.process().awaitOutput("(Connection refused)");

        signal("STOP", wall.process().pid());
        broker.start();
        broker.publish("camwall/ready", "yes", "-r");
        Child listener = rig.start(
                Map.of(), List.of(("mosquitto_sub -h 127.0.0.1 -v -t camwall/# -p " + broker.port()).split(" ")));
        listener.awaitOutput("(camwall/ready)");
        signal("CONT", wall.process().pid());

        listener.awaitOutput("(a/status online)");
        Patience.eventually(() -> assertThat(listener.out().lines().filter(line -> line.contains("acknowledge")))
                .hasSize(25)
                .allMatch(line -> line.matches(".*\"age_ms\":\\d{4,},.*")));
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void filter_thatTheBrokerForbids_isToldAtEachConnectionAndSparesTheOthers() throws Exception {
        Files.writeString(rig.file("access.json"), """
                {"defaultACLAccess": {"publishClientSend": true, "publishClientReceive": true, "subscribe": true},
                 "roles": [{"rolename": "r", "acls": [{"acltype": "subscribePattern", "topic": "door", "allow": false}]}],
                 "groups": [{"groupname": "g", "roles": [{"rolename": "r"}]}],
                 "anonymousGroup": "g"}
                """);
        String plugin = rig.run(Map.of(), "sh", "-c", "find /usr/lib -maxdepth 2 -name mosquitto_dynamic_security.so")
                .strip();
        Mosquitto broker =
                new Mosquitto(rig, "allow_anonymous true", "plugin " + plugin, "plugin_opt_config_file access.json");
        WallFile file = new WallFile()
                .camera("Gate", Cards.start(rig, 1).get(0).url())
                .with(
                        "alarms: {chime: false}",
                        "mqtt: {url: 'mqtt://127.0.0.1:" + (broker.port() + 1)
                                + "', wall: a, rules: [{topic: door, camera: Gate, text: Door}]}");
        Camwall wall = Camwall.headless(rig, file);
        wall.process().awaitOutput("(MQTT is connected)");

        broker.kill();
        broker.start();

        wall.process().awaitOutput("(?s)(refuses to send door.*?MQTT is connected.*?){2}");
        broker.publish("camwall/all/command", "{\"command\": \"alarm\", \"camera\": \"Gate\", \"text\": \"Once\"}");
        Patience.eventually(() ->
                assertThat(wall.json("/api/alarms").at("/open/0/count").asInt()).isOne());
    }

    private void signal(String name, long pid) throws IOException {
        rig.run(Map.of(), "kill", "-" + name, String.valueOf(pid));
    }

    private static void switchAll(Mosquitto broker, List<Camwall> walls, String layout, int card) throws IOException {
        Patience.eventually(() -> assertThat(broker.retained("camwall/walls/+/status"))
                .hasSize(3)
                .allMatch(line -> line.endsWith("online")));
        broker.publish("camwall/all/command", "{\"command\": \"view\", \"layout\": \"" + layout + "\"}");
        for (Camwall wall : walls) {
            Patience.eventually(() -> wall.snapshot().middle().assertColour(Cards.colour(card)));
        }
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void tls_forTheBrokerAndTheApi_needsTrustAndTheRightPassword() throws Exception {
        rig.run(
                Map.of(),
                "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
                        .split(" "));
        rig.run(Map.of(), "mosquitto_passwd", "-b", "-c", "passwords", "wall", "hunter2");
        Mosquitto broker = new Mosquitto(rig, "certfile cert.pem", "keyfile key.pem", "password_file passwords");
        int port = broker.port() + 1;
        String yaml = "cameras: [{url: '" + Cards.start(rig, 1).get(0).url()
                + "'}]\nhttp: {tls: {certificate: cert.pem, key: key.pem}}\nmqtt: {url: 'mqtts://127.0.0.1:" + port
                + "', wall: a, username: wall, %s}";
        Files.writeString(rig.file("wall.yaml"), yaml.formatted("password: hunter2"));
        Child wall = Camwall.command(
                rig, Map.of(), "run", "wall.yaml", "--headless", "--size", "320x180", "--listen", "127.0.0.1:0");
        wall.awaitOutput("not connected.*(certification path)");
        Files.writeString(rig.file("wall.yaml"), yaml.formatted("password: hunter3, ca_file: cert.pem"));
        wall.awaitOutput("(the broker says not authorized)");
        Files.writeString(rig.file("wall.yaml"), yaml.formatted("password: hunter2, ca_file: cert.pem"));
        wall.awaitOutput("(MQTT is connected)");

        assertThat(rig.run(
                        Map.of("no_proxy", "*"),
                        "curl",
                        "-sS",
                        "--cacert",
                        "cert.pem",
                        wall.awaitOutput("Listening on (https\\S+)\\s") + "/metrics"))
                .contains("camwall_mqtt_connected 1.0");
        List<String> imageHealthCheck = List.of(
                Path.of("../docker/healthcheck").toAbsolutePath().toString(),
                wall.awaitOutput("Listening on https\\S+:(\\d+)\\s"));
        Patience.eventually(() ->
                assertThat(rig.start(Map.of(), imageHealthCheck).exitStatus()).isZero());

        // Each attempt reads the file again, and logs in again.
        Files.move(rig.file("cert.pem"), rig.file("away.pem"));
        broker.kill();
        wall.awaitOutput("keeps trying: .*(cert.pem)");
        Thread.sleep(TWO_MORE_ATTEMPTS.toMillis());
        Files.move(rig.file("away.pem"), rig.file("cert.pem"));
        broker.start();
        wall.awaitOutput("(?s)cert.pem.*(MQTT is connected)");
        assertThat(wall.output()).containsOnlyOnce("cert.pem").doesNotContain("hunter");
    }
}
