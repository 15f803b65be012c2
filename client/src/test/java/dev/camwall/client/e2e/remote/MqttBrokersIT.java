package dev.camwall.client.e2e.remote;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.BrokerFront;
import dev.camwall.client.e2e.rig.BrokerFront.Packet;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Mosquitto;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A wall on brokers with limits. Unless it says otherwise, a test's settings are for Mosquitto's second listener. */
@Tag("slow")
class MqttBrokersIT {
    private static final String SHARED_DOOR = "{topic: $share/walls/door, camera: Gate, text: Door}";

    @RegisterExtension
    final Rig rig = new Rig();

    private static WallFile file(String url, String settings) {
        return new WallFile()
                .camera("Gate", "pattern:bars", "raw: {size: 64x64, fps: 1}")
                .with("alarms: {chime: false}", "mqtt: {url: '" + url + "', groups: [north], " + settings + "}");
    }

    private Camwall start(int port, String rules) throws IOException {
        return start(file("mqtt://127.0.0.1:" + port, "wall: a, rules: [" + rules + "]"), Map.of());
    }

    /** Nothing here looks at the picture. */
    private Camwall start(WallFile file, Map<String, String> environment) throws IOException {
        return Camwall.run(rig, environment, file, "--headless", "--size", "320x180");
    }

    /** The port of a broker that hangs up on version 5, and on what else is fatal. */
    private int only311(int port, Predicate<Packet> fatal) throws IOException {
        return rig.own(new BrokerFront(port, fatal.or(Packet::isConnect5), UnaryOperator.identity()))
                .port();
    }

    private Child listen(Mosquitto broker) throws IOException {
        Child listener = rig.start(
                Map.of(),
                List.of("mosquitto_sub", "-h", "127.0.0.1", "-p", "" + broker.port(), "-v", "-t", "camwall/#"));
        eventually(() -> {
            broker.publish("camwall/listening", "yes");
            assertThat(listener.out()).contains("listening");
        });
        return listener;
    }

    private static void assertDoorAlarmsOnce(Mosquitto broker, Camwall wall) throws Exception {
        broker.publish("door", "open");
        broker.publish("camwall/all/command", "{\"command\": \"alarm\", \"camera\": \"Gate\", \"text\": \"Last\"}");
        eventually(() -> assertThat(wall.alarmTexts()).containsExactly("Door", "Last"));
        assertThat(wall.json("/api/alarms").findValuesAsText("count")).containsOnly("1");
    }

    private static void assertRefused(Camwall wall, String request, String words) {
        eventually(() ->
                assertThat(wall.json("/api/history?kind=trouble").toString()).contains(words));
        eventually(() -> assertThat(wall.metrics().text())
                .containsPattern("camwall_mqtt_refused_total\\{request=\"" + request + "\"} [1-9]"));
    }

    @ParameterizedTest
    @Execution(ExecutionMode.CONCURRENT)
    @CsvSource(
            delimiter = '|',
            value = {
                "retain_available false | false | version 5, QoS 1, no retained",
                "max_qos 0 | false | version 5, QoS 0",
                "max_qos 0;retain_available false | true | version 3.1.1, QoS 0, no retained",
                "max_qos 2 | true | version 3.1.1, QoS 1"
            })
    void broker_withLimits_carriesAlarmsStatesAnswersAndTheWill(String limits, boolean old, String agreed)
            throws Exception {
        Mosquitto broker = new Mosquitto(rig, "allow_anonymous true", limits.replace(';', '\n'));
        Child listener = listen(broker);
        Camwall wall = start(old ? only311(broker.port() + 1, packet -> false) : broker.port() + 1, SHARED_DOOR);
        listener.awaitOutput("(a/status online)");
        assertDoorAlarmsOnce(broker, wall);
        listener.awaitOutput("a/alarms .*(Door)");
        wall.json("DELETE", "/api/cameras/Gate/alarm", "");
        listener.awaitOutput("north/command .*(acknowledge)");

        wall.process().close();
        listener.awaitOutput("(a/status offline)");
        assertThat(wall.process().output()).contains(agreed).doesNotContain("not connected", "refuses messages");
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void states_onABrokerThatRetainsNothing_reachAListenerThatComesLater() throws Exception {
        Mosquitto broker = new Mosquitto(rig, "allow_anonymous true", "retain_available false");
        Child first = listen(broker);
        Camwall wall = start(broker.port() + 1, "");
        first.awaitOutput("(a/status online)");
        listen(broker).awaitOutput("(a/status online)");
        wall.process().kill();
        first.awaitOutput("(a/status offline)");
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void broker_withNoWildcardsIdentifiersOrSharing_isAskedForNoneAndTheRuleThatNeedsOneIsShown() throws Exception {
        Mosquitto broker = new Mosquitto(rig);
        BrokerFront front = rig.own(new BrokerFront(
                broker.port(),
                packet ->
                        packet.isSubscribe() && (packet.holds("/+") || packet.holds("$share") || packet.body()[2] != 0),
                packet -> packet.announcing(new byte[] {0x28, 0, 0x29, 0, 0x2a, 0})));
        Camwall wall = start(front.port(), SHARED_DOOR + ", {topic: yard/+, camera: Gate}");
        wall.process().awaitOutput("(MQTT is connected)");
        assertDoorAlarmsOnce(broker, wall);
        assertRefused(wall, "subscribe", "yard/+ (it takes no wildcards)");
        assertThat(wall.process().output()).doesNotContain("not connected");
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void state_thatOutgrowsTheBrokersPackets_isShownAndNotLeftStale() throws Exception {
        Mosquitto broker = new Mosquitto(rig, "allow_anonymous true", "max_packet_size 300");
        Camwall wall =
                start(file("mqtt://127.0.0.1:" + (broker.port() + 1), "wall: a, home_assistant: false"), Map.of());
        eventually(() -> assertThat(broker.retained("camwall/walls/a/alarms")).hasSize(1));
        wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"" + "x".repeat(180) + "\"}");
        assertRefused(wall, "publish", "a/alarms (larger than its maximum packet size)");
        eventually(() -> assertThat(broker.retained("camwall/walls/a/alarms")).isEmpty());
        assertThat(wall.process().output()).doesNotContain("not connected");
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void state_thatTheAccessListRefuses_isShownAndSentOnceItIsAllowed() throws Exception {
        Files.writeString(rig.file("acl"), "topic readwrite #\ntopic deny camwall/walls/a/alarms\n");
        Mosquitto broker = new Mosquitto(rig, "allow_anonymous true", "acl_file acl");
        Camwall wall = start(broker.port() + 1, "");
        assertRefused(wall, "publish", "a/alarms (not authorized)");

        Files.writeString(rig.file("acl"), "topic readwrite #\n");
        rig.run(Map.of(), "kill", "-HUP", "" + broker.pid());
        eventually(() -> assertThat(broker.retained("camwall/walls/a/alarms")).hasSize(1));
        eventually(() -> assertThat(wall.metrics().value("camwall_troubles")).isZero());
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void state_thatABrokerRefusesByNeverAcknowledgingIt_isShownAndHoldsUpNoOther() throws Exception {
        Files.writeString(rig.file("acl"), "topic read #\ntopic write camwall/#\n");
        Mosquitto broker = new Mosquitto(rig, "allow_anonymous true", "acl_file acl");
        // A PUBACK that says "not authorized" becomes a PINGRESP.
        BrokerFront front = rig.own(new BrokerFront(
                broker.port() + 1,
                packet -> false,
                packet -> packet.header() == 0x40 && packet.body().length > 2 && packet.body()[2] < 0
                        ? new Packet(0xd0, new byte[0])
                        : packet));
        Camwall wall = start(front.port(), "");
        wall.process().awaitOutput("(?s)(MQTT is connected to.*){2}");
        assertRefused(wall, "publish", "(it does not acknowledge them)");
        wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Door\"}");
        eventually(() ->
                assertThat(broker.retained("camwall/walls/a/alarms").toString()).contains("Door"));
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void answer_thatABrokerOf311DropsInSilence_isShown() throws Exception {
        Files.writeString(rig.file("acl"), "topic read #\ntopic write camwall/walls/#\n");
        Mosquitto broker = new Mosquitto(rig, "allow_anonymous true", "acl_file acl");
        Camwall wall = start(only311(broker.port() + 1, packet -> false), "");
        wall.json("POST", "/api/cameras/Gate/alarm", "");
        wall.json("DELETE", "/api/cameras/Gate/alarm", "");
        assertRefused(wall, "publish", "north/command (it does not send them back)");
    }

    @ParameterizedTest
    @Execution(ExecutionMode.CONCURRENT)
    @ValueSource(booleans = {true, false})
    void broker_thatHangsUpOnAForbiddenTopicOrOnRetaining_isSparedThatAndStillBringsAlarms(boolean onTopic)
            throws Exception {
        Mosquitto broker = new Mosquitto(rig);
        Child listener = listen(broker);
        int port = only311(
                broker.port(),
                packet ->
                        packet.isPublish() && (onTopic ? packet.holds("homeassistant/") : (packet.header() & 1) == 1));
        // The last rule would feed on the wall's own states, which 3.1.1 sends back.
        Camwall wall = start(port, SHARED_DOOR + ", {topic: 'camwall/walls/#', camera: Gate, text: Echo}");
        if (onTopic) {
            // Until then it is still being hung up on, and a message may find it away.
            assertRefused(wall, "publish", "(it hangs up)");
        }
        listener.awaitOutput("(a/status online)");
        assertDoorAlarmsOnce(broker, wall);
        listener.awaitOutput("a/alarms .*(Door)");
        eventually(() -> assertThat(broker.retained("camwall/walls/a/alarms")).hasSize(onTopic ? 1 : 0));
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void group_whileTheBrokerIsAway_catchesUpOnAnswersAndKeepsTheNewerAlarm() throws Exception {
        Mosquitto broker = new Mosquitto(rig);
        WallFile file = file("mqtt://127.0.0.1:" + broker.port(), "wall: '${NAME}'");
        Camwall a = start(file, Map.of("NAME", "a"));
        Camwall b = start(file, Map.of("NAME", "b"));
        for (Camwall wall : List.of(a, b)) {
            wall.process().awaitOutput("(MQTT is connected)");
            wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Again\"}");
            wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Door\"}");
        }
        long door = a.json("/api/alarms").at("/open/1/id").asLong();
        broker.kill();
        a.json("DELETE", "/api/cameras/Gate/alarm", "");
        a.process().awaitOutput("(No connection to the MQTT broker)");
        b.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Again\"}");

        // The wall that answered is back first, and its answers find nobody.
        rig.run(Map.of(), "kill", "-STOP", "" + b.process().pid());
        broker.start();
        a.process().awaitOutput("(?s)(MQTT is connected to.*){2}");
        eventually(() -> assertThat(broker.retained("camwall/walls/a/status")).hasSize(1));
        rig.run(Map.of(), "kill", "-CONT", "" + b.process().pid());
        eventually(() -> assertThat(b.alarmTexts()).containsExactly("Again"));

        a.json("POST", "/api/alarms/" + door + "/reopen", "");
        eventually(() -> assertThat(b.alarmTexts()).containsExactly("Again", "Door"));
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void clientCertificate_thatTheBrokerRequires_isAskedForAndThenShown() throws Exception {
        rig.run(Map.of(), "sh", "-ec", """
                openssl req -x509 -newkey rsa:2048 -nodes -keyout ca.key -out ca.pem -subj /CN=ca -addext subjectAltName=IP:127.0.0.1
                openssl ecparam -genkey -name prime256v1 -out wall.key
                openssl req -new -key wall.key -subj /CN=wall | openssl x509 -req -CA ca.pem -CAkey ca.key -out wall.pem
                """);
        Mosquitto broker = new Mosquitto(
                rig,
                "cafile ca.pem",
                "certfile ca.pem",
                "keyfile ca.key",
                "require_certificate true",
                "use_identity_as_username true");
        String url = "mqtts://127.0.0.1:" + (broker.port() + 1);
        Camwall wall = start(file(url, "wall: a, ca_file: ca.pem"), Map.of());
        wall.process().awaitOutput("(give certificate_file and key_file)");
        file(url, "wall: a, ca_file: ca.pem, certificate_file: wall.pem, key_file: wall.key")
                .save(rig);
        eventually(() ->
                assertThat(broker.retained("camwall/walls/a/status")).containsExactly("camwall/walls/a/status online"));
        assertThat(wall.process().output())
                .doesNotContain(Files.readAllLines(rig.file("wall.key"), StandardCharsets.UTF_8)
                        .get(4));
    }
}
