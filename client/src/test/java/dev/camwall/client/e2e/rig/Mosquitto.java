package dev.camwall.client.e2e.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A real broker on loopback. It keeps nothing over a restart. */
public final class Mosquitto {
    private final Rig rig;
    private final int port = Rig.freeEvenPort();
    private Child process;

    /** The lines are for a second listener, on the next port. */
    public Mosquitto(Rig rig, String... second) throws IOException {
        this.rig = rig;
        Files.writeString(
                rig.file("mosquitto.conf"),
                String.join(
                        "\n",
                        "user " + System.getProperty("user.name"),
                        "per_listener_settings true",
                        "listener " + port + " 127.0.0.1",
                        "allow_anonymous true",
                        "listener " + (port + 1) + " 127.0.0.1",
                        String.join("\n", second),
                        ""));
        start();
    }

    public void start() throws IOException {
        process = rig.start(Map.of(), List.of("/usr/sbin/mosquitto", "-c", "mosquitto.conf"));
        process.awaitOutput("(running)");
    }

    public long pid() {
        return process.pid();
    }

    public void kill() {
        process.kill();
    }

    public int port() {
        return port;
    }

    public void publish(String topic, String message, String... flags) throws IOException {
        Files.writeString(rig.file("message"), message);
        rig.run(
                Map.of(),
                Stream.concat(
                                Stream.of(
                                        "mosquitto_pub",
                                        "-h",
                                        "127.0.0.1",
                                        "-p",
                                        String.valueOf(port),
                                        "-q",
                                        "1",
                                        "-t",
                                        topic,
                                        "-f",
                                        "message"),
                                Stream.of(flags))
                        .toArray(String[]::new));
    }

    /** Each line is a topic, a blank and its message. */
    public List<String> retained(String filter) throws IOException {
        return rig.run(
                        Map.of(),
                        "timeout",
                        "--preserve-status",
                        "-s",
                        "INT",
                        "0.4",
                        "mosquitto_sub",
                        "-h",
                        "127.0.0.1",
                        "-p",
                        String.valueOf(port),
                        "-v",
                        "--retained-only",
                        "-t",
                        filter)
                .lines()
                .toList();
    }
}
