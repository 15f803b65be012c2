package dev.camwall.client.compat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.api.http.ServedWall;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Mosquitto;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Pins what a running wall offers, as seen from outside: by an HTTP client, a broker and a scrape. */
@Tag("slow")
class RunningWallIT {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern SERIES = Pattern.compile("(?m)^(\\w+)(?:\\{(.*)})? ");
    private static final Pattern LABEL = Pattern.compile("(\\w+)=\"([^\"]*)\"");
    private static final Set<String> FIXED_LABELS = Set.of("state", "stage", "reason");

    @RegisterExtension
    final Rig rig = new Rig();

    private Mosquitto broker;
    private Camwall wall;

    @Test
    void routesTopicsAndMetrics_ofAWallWithEverythingOn_arePinned() throws Exception {
        broker = new Mosquitto(
                rig, "log_dest stderr", "log_dest file broker.log", "log_type information", "log_type subscribe");
        Child listener = rig.start(
                Map.of(), List.of("mosquitto_sub", "-h", "127.0.0.1", "-p", "" + broker.port(), "-v", "-t", "#"));
        wall = Camwall.headless(
                rig,
                new WallFile()
                        .camera(
                                "CAMERA",
                                "pattern:bars",
                                "raw: {size: 64x64, fps: 1}",
                                "onvif: 'onvif://127.0.0.1:" + rig.refusingPort() + "'")
                        .with(
                                "alarms: {chime: false}",
                                "mqtt: {url: 'mqtt://127.0.0.1:" + broker.port() + "', wall: WALL, groups: [GROUP]}"));
        listener.awaitOutput("(status online)");
        Child stream = rig.start(
                Map.of("no_proxy", "*"), List.of("curl", "-sN", "http://127.0.0.1:" + wall.port() + "/api/events"));
        stream.awaitOutput("(event: health)");

        wall.json("POST", "/api/cameras/CAMERA/alarm", "");
        broker.publish("camwall/walls/WALL/command", "{}");
        listener.awaitOutput("(\"raised\")");
        stream.awaitOutput("(\"raised\")");
        wall.json("POST", "/api/cameras/CAMERA/snooze", "");
        listener.awaitOutput("(\"until\".*})");
        stream.awaitOutput("(\"until\".*\\n)");
        listener.awaitOutput("(groups/GROUP/command)");
        listener.awaitOutput("(\"error\":\"'command' must be .*})");
        wall.awaitAllLive();

        Assertions.assertAll(
                () -> Pinned.assertListed(
                        "http.txt",
                        Stream.concat(routes().stream(), events(stream.out()).stream())
                                .toList()),
                () -> Pinned.assertListed("mqtt.txt", topics(listener.out())),
                () -> Pinned.assertListed("metrics.txt", metrics(wall.metrics().text())));
    }

    /** RoutesTest holds the document to the routes, and ApiIT the replies to it. Replies are read for fields that it lacks. */
    private List<String> routes() throws Exception {
        List<String> names = new ArrayList<>();
        JsonNode api = wall.json("/api/openapi.json");
        for (Map.Entry<String, JsonNode> path : api.get("paths").properties()) {
            for (Map.Entry<String, JsonNode> method : path.getValue().properties()) {
                JsonNode reply = method.getValue().at("/responses/200/content/application~1json/schema");
                JsonNode request = method.getValue().at("/requestBody/content/application~1json/schema");
                String route = method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey();
                if (method.getValue().has("responses")) {
                    names.add(route);
                    JsonNames.described(route + " takes ", request, api).forEach(names::add);
                    JsonNames.described(route + " gives ", reply, api).forEach(names::add);
                }
                if (method.getKey().equals("get")
                        && !reply.isMissingNode()
                        && !path.getKey().matches("/api/openapi.json|" + ServedWall.SET_UP)) {
                    JsonNode given = wall.json(
                            path.getKey().replace("{camera}", "CAMERA").replace("{screen}", "1"));
                    JsonNames.of(route + " gives ", given).forEach(names::add);
                }
            }
        }
        JsonNames.of(
                        "A refusal gives ",
                        JSON.readTree(wall.send("GET", "/api/nothing", "").body()))
                .forEach(names::add);
        assertThat(new String(wall.send("GET", "/", "").body(), UTF_8)).contains("<html");
        names.add("GET /");
        return names;
    }

    private static List<String> events(String heard) throws IOException {
        List<String> names = new ArrayList<>();
        Matcher event = Pattern.compile("event: (\\w+)\\ndata: (.*)\\n").matcher(heard);
        while (event.find()) {
            names.add("event " + event.group(1));
            JsonNames.of("event " + event.group(1) + " gives ", JSON.readTree(event.group(2)))
                    .forEach(names::add);
        }
        return names;
    }

    private List<String> topics(String heard) throws IOException {
        List<String> names = new ArrayList<>();
        for (String line : heard.lines().toList()) {
            String[] message = line.split(" ", 2);
            if (!message[0].equals("camwall/walls/WALL/command")) {
                String topic = "publishes " + message[0];
                names.add(message[1].startsWith("{") ? topic : topic + " " + message[1]);
                if (message[1].startsWith("{") && !topic.contains("homeassistant/")) {
                    JsonNames.of(topic + " with ", JSON.readTree(message[1])).forEach(names::add);
                }
            }
        }
        Pattern.compile("'command' must be ([\\w, ]+)")
                .matcher(heard)
                .results()
                .flatMap(verbs -> Stream.of(verbs.group(1).split(", | or ")))
                .forEach(verb -> names.add("command " + verb));
        Pattern.compile("(?m) (camwall/\\S+/command)$")
                .matcher(Files.readString(rig.file("broker.log")))
                .results()
                .forEach(filter -> names.add("obeys " + filter.group(1)));
        return names;
    }

    private static List<String> metrics(String scrape) {
        List<String> names = new ArrayList<>(scrape.lines()
                .filter(line -> line.startsWith("# TYPE "))
                .map(line -> line.substring("# TYPE ".length()))
                .toList());
        SERIES.matcher(scrape)
                .results()
                .forEach(series -> names.add(series.group(1)
                        + LABEL.matcher(Objects.requireNonNullElse(series.group(2), ""))
                                .results()
                                .map(label -> FIXED_LABELS.contains(label.group(1)) ? label.group() : label.group(1))
                                .collect(Collectors.joining(", ", "{", "}"))));
        return names;
    }
}
