package dev.camwall.client.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.history.Event;
import dev.camwall.client.remote.WallJson;
import dev.camwall.client.view.Memory;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The file's format. Every later release must read what this one writes. */
final class StoredJson {
    static final int VERSION = 1;

    private StoredJson() {}

    static JsonNode write(Stored stored) {
        Alarms.State alarms = stored.alarms();
        ObjectNode root = WallJson.object().put("version", VERSION).put("chime_switched", alarms.chimeSwitched());
        // Apart from the other events, as the first release would take a kind that it does not know for damage.
        Map<Boolean, List<Event>> byGap =
                stored.history().stream().collect(Collectors.partitioningBy(event -> event.kind() == Event.Kind.GAP));
        root.set("history", WallJson.array(byGap.getOrDefault(false, List.of()), WallJson::event));
        byGap.getOrDefault(true, List.of())
                .forEach(gap -> root.withArrayProperty("gaps").add(WallJson.event(gap)));
        root.set(
                "alarms",
                WallJson.array(
                        alarms.open(),
                        alarm -> WallJson.object()
                                .put("id", alarm.id())
                                .put("camera", alarm.camera())
                                .put("priority", alarm.priority())
                                .put("raised", WallJson.time(alarm.raised()))
                                .put("last_raised", WallJson.time(alarm.lastRaised()))
                                .put("count", alarm.count())
                                .set("texts", WallJson.texts(alarm.texts()))));
        root.set(
                "snoozes",
                WallJson.array(
                        alarms.snoozes(),
                        snooze -> WallJson.object()
                                .put("camera", snooze.camera())
                                .put("until", WallJson.time(snooze.until()))
                                .put("priority", snooze.priority())));
        root.set("seen_ids", WallJson.texts(alarms.seenIds()));
        return root.set(
                "screens",
                WallJson.array(
                        stored.screens(),
                        screen -> WallJson.object()
                                .put("start", screen.start())
                                .put("layout", screen.layout())
                                .put("camera", screen.camera())
                                .set("edits", WallJson.array(screen.edits(), StoredJson::write))));
    }

    private static JsonNode write(Memory.Edit edit) {
        ObjectNode node = WallJson.object()
                .put("layout", edit.layout())
                .put("tile", edit.slot() + 1)
                .put("every_ms", edit.every().toMillis());
        if (edit.from() >= 0) {
            node.put("from_tile", edit.from() + 1);
        }
        node.set("was", WallJson.texts(edit.was()));
        return node.set("cameras", WallJson.texts(edit.cameras()));
    }

    /** Throws IllegalArgumentException or DateTimeException if a field is missing or wrong. */
    static Stored read(JsonNode root) {
        return new Stored(
                Stream.concat(
                                root.required("history").valueStream(),
                                root.path("gaps").valueStream())
                        .map(StoredJson::event)
                        .toList(),
                new Alarms.State(
                        list(
                                root,
                                "alarms",
                                alarm -> new Alarm(
                                        alarm.required("id").asLong(),
                                        text(alarm, "camera"),
                                        list(alarm, "texts", JsonNode::asText),
                                        alarm.required("priority").asInt(),
                                        time(alarm, "raised"),
                                        time(alarm, "last_raised"),
                                        alarm.required("count").asInt())),
                        list(
                                root,
                                "snoozes",
                                snooze -> new Alarms.Snooze(
                                        text(snooze, "camera"),
                                        time(snooze, "until"),
                                        snooze.required("priority").asInt())),
                        list(root, "seen_ids", JsonNode::asText),
                        root.required("chime_switched").asBoolean()),
                list(
                        root,
                        "screens",
                        screen -> new Memory(
                                text(screen, "start"),
                                screen.path("layout").textValue(),
                                screen.path("camera").textValue(),
                                list(
                                        screen,
                                        "edits",
                                        edit -> new Memory.Edit(
                                                text(edit, "layout"),
                                                edit.required("tile").asInt() - 1,
                                                list(edit, "was", JsonNode::asText),
                                                list(edit, "cameras", JsonNode::asText),
                                                Duration.ofMillis(edit.required("every_ms")
                                                        .asLong()),
                                                edit.path("from_tile").asInt() - 1)))));
    }

    private static Event event(JsonNode event) {
        return new Event(
                event.required("id").asLong(),
                constant(Event.Kind.class, event, "kind"),
                time(event, "start"),
                event.hasNonNull("end") ? time(event, "end") : null,
                text(event, "camera"),
                text(event, "text"),
                constant(Event.Outcome.class, event, "outcome"),
                event.required("count").asInt());
    }

    private static <T> List<T> list(JsonNode node, String field, Function<JsonNode, T> each) {
        return node.required(field).valueStream().map(each).toList();
    }

    private static String text(JsonNode node, String field) {
        return node.required(field).asText();
    }

    private static Instant time(JsonNode node, String field) {
        return Instant.parse(text(node, field));
    }

    private static <E extends Enum<E>> E constant(Class<E> type, JsonNode node, String field) {
        return Enum.valueOf(type, text(node, field).toUpperCase(Locale.ROOT));
    }
}
