package dev.camwall.client.remote;

import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.history.Event;
import dev.camwall.client.steer.MountStatus;
import dev.camwall.client.steer.Obstacle;
import dev.camwall.client.view.View;
import dev.camwall.media.stream.StreamFault;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The JSON that tells of a wall. Its fields are part of the supported interface. */
public final class WallJson {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private WallJson() {}

    public static ObjectNode object() {
        return JSON.createObjectNode();
    }

    public static <T> ArrayNode array(List<T> items, Function<T, ? extends JsonNode> each) {
        return JSON.createArrayNode().addAll(items.stream().<JsonNode>map(each).toList());
    }

    public static ArrayNode texts(List<String> texts) {
        return array(texts, TextNode::valueOf);
    }

    public static Optional<JsonNode> parse(byte[] json) {
        try {
            return Optional.of(JSON.readTree(json));
        } catch (IOException malformed) {
            return Optional.empty();
        }
    }

    public static ObjectNode view(Situation.Screen screen) {
        return object().put("layout", screen.camera() == null ? screen.layout() : null)
                .put("camera", screen.camera());
    }

    public static ObjectNode screen(Situation wall, int number) {
        Situation.Screen screen = wall.screen(number);
        String tour = !screen.canTour()
                ? null
                : screen.touring() == View.Touring.NONE ? "paused" : Event.idOf(screen.touring());
        return object().put("screen", number)
                .put("connected", screen.connected())
                .put("layout", screen.layout())
                .put("camera", screen.camera())
                .put("tour", tour)
                .set(
                        "tiles",
                        array(screen.tiles(), name -> name.isEmpty() ? NullNode.instance : TextNode.valueOf(name)));
    }

    public static ArrayNode screens(Situation wall) {
        return array(IntStream.rangeClosed(1, wall.screens().size()).boxed().toList(), number -> screen(wall, number));
    }

    /** Without the figures, which change all the time. */
    public static ObjectNode state(CameraStatus camera) {
        return object().put("name", camera.name())
                .put("state", camera.state().id())
                .put("identical_picture", camera.showsIdenticalPicture())
                .put("unstable", camera.isUnstable())
                .put("error", camera.verdict().error());
    }

    public static ObjectNode ptz(MountStatus camera) {
        StreamFault trouble = camera.trouble();
        Obstacle obstacle = camera.obstacle();
        ObjectNode document = object().put("camera", camera.camera())
                .put("steerable", camera.isSteerable())
                .put("turns", camera.turns())
                .put("zooms", camera.zooms());
        document.set("presets", texts(camera.presets()));
        return document.put("moving", camera.isMoving())
                .put("error", trouble != null ? trouble.message() : obstacle != null ? obstacle.words() : null);
    }

    /** Only the cameras that can be steered. */
    public static ArrayNode ptz(Situation wall) {
        return array(wall.mounts().stream().filter(MountStatus::isSteerable).toList(), WallJson::ptz);
    }

    public static ObjectNode alarms(Situation wall) {
        ObjectNode document = object().put("chime", wall.chime());
        document.set(
                "open",
                array(
                        wall.alarms().open(),
                        alarm -> object().put("id", alarm.id())
                                .put("camera", alarm.camera())
                                .put("text", alarm.text())
                                .put("priority", alarm.priority())
                                .put("count", alarm.count())
                                .put("raised", time(alarm.raised()))));
        return document.set(
                "snoozed",
                array(
                        wall.alarms().snoozes(),
                        snooze -> object().put("camera", snooze.camera()).put("until", time(snooze.until()))));
    }

    public static ObjectNode event(Event event) {
        return object().put("id", event.id())
                .put("kind", Event.idOf(event.kind()))
                .put("start", time(event.start()))
                .put("end", event.end() == null ? null : time(event.end()))
                .put("camera", event.camera())
                .put("text", event.text())
                .put("outcome", Event.idOf(event.outcome()))
                .put("count", event.count());
    }

    public static ObjectNode done(Remote.Done done) {
        ObjectNode document = object().put("result", done.result());
        return done.files().isEmpty() ? document : document.set("files", texts(done.files()));
    }

    public static String time(Instant instant) {
        return instant.truncatedTo(ChronoUnit.MILLIS).toString();
    }
}
