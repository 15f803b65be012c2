package dev.camwall.client.schema;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One value in a wall file, which a test can change. {@code path} is its key, as {@link Vocabulary} spells it. */
record Spot(JsonNode wall, JsonPointer pointer, String path) {
    /** Keys that the user makes up: anchors, a message's fields and a shader's uniforms. */
    private static final Pattern OWN_KEY =
            Pattern.compile("x-.*|mqtt\\.rules\\.when\\..*|cameras\\.effects\\.glsl\\.(?!file$).*");

    /** This one and all inside it. */
    Stream<Spot> all() {
        JsonNode value = value();
        Stream<Spot> inner = value.isArray()
                ? IntStream.range(0, value.size()).mapToObj(index -> new Spot(wall, pointer.appendIndex(index), path))
                : value.propertyStream()
                        .map(Map.Entry::getKey)
                        .map(key -> new Spot(wall, pointer.appendProperty(key), Vocabulary.key(path, key)));
        return Stream.concat(
                Stream.of(this),
                inner.filter(spot -> !OWN_KEY.matcher(spot.path).matches()).flatMap(Spot::all));
    }

    JsonNode value() {
        return wall.at(pointer);
    }

    boolean isListEntry() {
        return !pointer.matches() && wall.at(pointer.head()).isArray();
    }

    /** The same value in a smaller file, as hundreds are loaded. A camera is alone, and inherits only a user. */
    Spot inSmallerFile() {
        Matcher camera =
                Pattern.compile("(/cameras/\\d+)(/effects/\\d+)?(/.*)?").matcher(pointer.toString());
        ObjectNode smaller = wall.deepCopy();
        if (!camera.matches()) {
            smaller.get("cameras").forEach(each -> ((ObjectNode) each).remove(List.of("effects", "masks", "text")));
            return new Spot(smaller, pointer, path);
        }
        ObjectNode only = (ObjectNode) smaller.at(camera.group(1));
        String rest = Objects.requireNonNullElse(camera.group(3), "");
        if (camera.group(2) != null) {
            JsonNode effect = only.at(camera.group(2));
            only.retain("url", "channels").putArray("effects").add(effect);
            rest = "/effects/0" + rest;
        } else if (!rest.equals("/effects")) {
            only.remove("effects");
        }
        smaller.removeAll().putArray("cameras").add(only);
        smaller.putObject("defaults").put("username", "anyone");
        return new Spot(smaller, JsonPointer.compile("/cameras/0" + rest), path);
    }

    /** The whole file, with another value here. */
    JsonNode with(JsonNode other) {
        if (pointer.matches()) {
            return other;
        }
        JsonNode copy = wall.deepCopy();
        if (copy.at(pointer.head()) instanceof ArrayNode list) {
            list.set(pointer.last().getMatchingIndex(), other);
        } else {
            ((ObjectNode) copy.at(pointer.head())).set(pointer.last().getMatchingProperty(), other);
        }
        return copy;
    }

    /** The whole file, without this key. */
    JsonNode without() {
        JsonNode copy = wall.deepCopy();
        ((ObjectNode) copy.at(pointer.head())).remove(pointer.last().getMatchingProperty());
        return copy;
    }
}
